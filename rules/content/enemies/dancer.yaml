style: sharpshooter
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look:
  {body: slight, head: bamboofolk, hair: twin-buns, dress: dancer, headwear: diadem, weapon: twin-fans, back: scarf,
   skin: "#c48a58", cloth: "#d8403a", accent: "#f0a040"}
traits:
  joyful-jive:
    triggers: [{when: after-attack, of: ranged, may: yes, do: [rush: 1]}]
violences:
  war-dance:
    do:
      - attack: {reach: ranged, element: air, ability: bravery, target: {fighter: 1, range: 3}}
      - rush: {squares: 1, who: allies.within(2)}
actions:
  spear-dance:
    do:
      - inflict: {status: brv+1, target: {ally: 1, range: 3}}
  burning-dance:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {any: chosen, burst: 3}}
      - inflict: {status: next-overwhelming, who: allies.within(3)}
  channel-nataraja:
    beats: 2
    do:
      - attack: {reach: area, element: earth, ability: both, target: {burst: 3}}
      - {by: allies.within(3), do: [rush: 2, use: inflict-violence]}
gambits:
  die: 6
  rows:
    1: [stride, stride, inflict-violence]
    2-3: [stride, inflict-violence, spear-dance]
    4-5: [stride, burning-dance]
    6: [stride, channel-nataraja]
