style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
look:
  {head: bamboofolk, hair: ponytail, dress: barkcloth, headwear: salakot, weapon: spear, shield: pronged,
   back: javelins, skin: "#b8784a", cloth: "#b52432", accent: "#3a2f42"}
traits:
  charge:
    triggers: [{when: moved, if: amount >= 4, do: [gain: {status: brv+1, lasts: next-end}]}]
violences:
  impale:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 2, line: 2}}
actions:
  dragon-tooth:
    beats: 2
    do:
      - attack: {reach: ranged, element: fire, ability: both, target: {enemy: 1, range: 4}}
      - inflict: stop
  lancers-speed:
    name: Lancer's Speed
    do: [gain: spd+1]
  sibat-bakunawa:
    beats: 2
    do:
      - attack: {reach: area, element: water, ability: both, target: {line: 6}}
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [stride, dragon-tooth]
    5-6: [lancers-speed, stride, inflict-violence]
    7-8: [stride, sibat-bakunawa]
