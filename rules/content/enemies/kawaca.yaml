style: sentinel
origin: gatusan
templates: [gatusan]
abilities: {hp: [8, 10, 12], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look: {body: broad, head: crocodile, dress: lamellar, headwear: kupya, weapon: spear, shield: kalasag,
  back: cape, skin: "#b5764a", cloth: "#d23420", accent: "#f0b83c", ink: "#2a1420", glow: "#ff8a3c"}
traits:
  readied-shields:
    modifiers: [{double-defend-on: 8}]
violences:
  lance:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1, range: 2}}
      - slide: 1
actions:
  push-3:
    name: Push 3
    do:
      - push: {squares: 3, target: {any: 1}}
  trample:
    name: Rush 3
    do: [rush: {squares: 3, with: floats}]
  water-buffalo-overwhelm:
    beats: 2
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {enemy: all, blast: 3}}
      - inflict: provoke
  open-fire:
    name: Fire!
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: both, target: {enemy: all, line: 5}}
      - inflict: provoke
gambits:
  die: 10
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence or push-3, inflict-violence or push-3]
    7-9: [trample, water-buffalo-overwhelm]
    10: [stride, open-fire]
