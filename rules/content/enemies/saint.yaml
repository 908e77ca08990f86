style: medium
abilities: {hp: [5, 6, 7], brv: [2, 3, 4], fth: [4, 5, 6], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look:
  {head: bamboofolk-calm, hair: none, dress: monk, headwear: halo, weapon: vajra, shield: lotus, skin: "#c48a58",
   cloth: "#a82c3a", accent: "#f0a040", glow: "#ffd080"}
traits:
  guidance:
    modifiers: [{attack-teeth: 1, for: allies.within(2)}]
violences:
  enlightened-palm:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {line: 3}}
      - inflict: {status: extra-tooth, target: {ally: 1, range: sight}}
actions:
  enlighten:
    do: [inflict: {status: fth+1, who: allies.within(2)}]
  purification:
    beats: 2
    do: [inflict: {status: purified, who: allies.within(2)}]
  love:
    do: [inflict: {status: [pos+2, res+2], target: {ally: 1, range: 3}}]
  lightning:
    do: [true-hits: {who: enemies.adjacent(allies.has(ability-bonus) + allies.has(ability-penalty))}]
  temporary-nirvana:
    beats: 3
    do: [inflict: {status: nirvana, target: {ally: 1, range: 3}}]
conditions:
  purified:
    {sort: mark, harmful: no, most: 1, icon: protect, until: struck, modifiers: [{most-hits: 1, incoming: yes}]}
  nirvana:
    {sort: token, most: 1, worth: 2.5, icon: enlightenment, until: struck, modifiers: [{grants: immune, if: attack}]}
gambits:
  die: 6
  rows:
    1: [stride, enlighten, inflict-violence]
    2-3: [stride, purification]
    4-5: [stride, love, lightning]
    6: [temporary-nirvana]
