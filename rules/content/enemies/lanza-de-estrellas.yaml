name: Lanza de Estrellas
style: raider
origin: pale-king
templates: [pale-king]
rank: brave
ranked: yes
abilities: {hp: [12, 14, 16], brv: [7, 8, 9], fth: [7, 8, 9], pos: 3, res: 3, spd: 6}
look: {body: giant, head: ghoul, hair: long, dress: plate, headwear: thorns, weapon: lance, back: wings,
  skin: "#ece4e6", hair-colour: "#e8ecf4", cloth: "#8e1428", accent: "#26202e", eyes: "#e02038"}
traits:
  great-commission:
    name: Carry Out the Great Commission
    modifiers:
      - grants: [floats, ignores-terrain, ignores-chasms, ignores-cover]
      - {grants: sharpness, if: not target.is(pale-king)}
violences:
  holy-starlight-lance:
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {line: 2}}
actions:
  arrows-from-the-stars:
    name: Arrows from the Stars
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {burst: 1, range: 3}}
  sidereal-blessing-sword:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {blast: 5}}
  pain:
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {any: 1, blast: 5}}
  skewer-your-gods:
    name: With This Lance I Shall Skewer Your Heathen Gods
    beats: 3
    do:
      - repeat:
          times: 2
          do: [attack: {reach: melee, element: fire, ability: both, target: {line: 6, range: 5}}]
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [stride, inflict-violence, arrows-from-the-stars]
    5-6: [stride, sidereal-blessing-sword, pain]
    7-8: [skewer-your-gods]
