style: raider
origin: virbanwa
templates: [virbanwa]
rank: minion
ranked: yes
abilities: {hp: 1, brv: [3, 4, 5], fth: [2, 3, 4], pos: [2, 3, 4], res: [2, 3, 4], spd: [3, 4, 5]}
look: {body: slight, dress: tunic, headwear: kerchief, weapon: spear, back: rain-cape,
  skin: "#c08a5c", cloth: "#55505c", accent: "#a8202e", glow: "#ffd890"}
traits:
  mob:
    modifiers: [{attack-teeth: 2, if: self.has(heneral/commanded)}]
violences:
  commanded-strike:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
gambits:
  die: 8
  rows:
    1-4: [stride, stride, inflict-violence]
    5-8: [stride, inflict-violence, deflect]
