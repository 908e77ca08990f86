style: raider
origin: apumbukid
templates: [apumbukid]
abilities: {hp: [5, 6, 7], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 6, 8]}
look: {head: bamboofolk-calm, hair: braid, dress: monk, headwear: salakot, weapon: panabas, back: scarf,
  skin: "#a96e44", cloth: "#4c6b2a", accent: "#b8302c", glow: "#d8f060"}
traits:
  cleansing-blade:
    modifiers: [{hits: 1, if: target.has(bane)}]
violences:
  cut:
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {any: 1, path: 3}}
actions:
  purify-blade:
    needs: >-
      self.beside(tall-grass) or self.beside(burning) or self.beside(water) or self.beside(swimmable)
      or self.beside(frozen)
    do: [gain: extra-tooth]
  deflection:
    do: [gain: deflection-stance]
  pureblade-emanation:
    beats: 2
    do:
      - hits: {who: "enemies.within(1, terrain(tall-grass))"}
  white-wind-slicing:
    beats: 3
    do: [gain: white-wind-stance]
conditions:
  deflection-stance:
    sort: stance
    triggers: [{when: attacked, if: cancelled-hits, do: [rush: 2]}]
  white-wind-stance:
    sort: stance
    lasts: next-start
    worth: 2
    triggers:
      - when: acted
        who: fighters
        may: yes
        do:
          - teleport: 1
          - attack: {reach: melee, element: fire, ability: bravery, target: {path: 10}}
          - remove
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [stride, purify-blade, deflection]
    5-6: [pureblade-emanation, inflict-violence]
    7-8: [white-wind-slicing]
