style: sharpshooter
origin: gatusan
templates: [gatusan]
abilities: {hp: [4, 5, 6], brv: [4, 6, 8], fth: [4, 6, 8], pos: [2, 3, 4], res: [3, 4, 5], spd: [3, 3, 4]}
look: {head: dogfolk, dress: hunter, headwear: feathers, weapon: javelin, shield: taming, back: javelins,
  skin: "#b5764a", cloth: "#d23420", accent: "#f0b83c", ink: "#2a1420", glow: "#ff8a3c"}
traits:
  pinning-spears:
    triggers: [{when: targeted, by: self, of: ranged, order: 9, if: attack.has(vantage), do: [inflict: spd-1]}]
violences:
  throw-javelin:
    do:
      - attack: {reach: ranged, element: metal, ability: bravery, target: {any: 1, range: 4}}
      - rush: 1
actions:
  snake-venom:
    beats: 2
    do:
      - attack: {reach: ranged, element: earth, ability: bravery, target: {any: 1, range: 5}}
      - inflict: {status: fray, stacks: 1 + teeth(9)}
  spear-palisade:
    worth: 0.3
    do:
      - wall: {who: range(4)}
gambits:
  die: 6
  rows:
    1: [stride, stride, inflict-violence]
    2-3: [stride, leap, inflict-violence]
    4-5: [stride, snake-venom]
    6: [stride, inflict-violence, spear-palisade]
