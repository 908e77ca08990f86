style: medium
origin: gatusan
templates: [gatusan]
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [3, 4, 5], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: broad, head: bamboofolk-elder, dress: noble, headwear: putong, weapon: kampilan, back: parasol,
  skin: "#b5764a", cloth: "#d23420", accent: "#f0b83c", ink: "#2a1420", glow: "#ff8a3c"}
traits:
  shout:
    name: Shout!
    triggers: [{when: starts, do: [rush: {squares: 2, who: friends.within(2)}]}]
violences:
  cleave:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 2}}
      - slide: 2
actions:
  mocking-laugh:
    beats: 3
    do:
      - hits: {target: {enemy: all, burst: 3}}
      - inflict: unbalance
  chant:
    do:
      - inflict: {status: [brv+1, fth+1], who: friends.within(3)}
  bodyong:
    do:
      - choose: {target: {ally: 1, range: 3}}
      - {by: targets, use: inflict-violence}
  rousing-speech:
    beats: 3
    do:
      - gain: next-skewering
      - inflict: {status: next-overwhelming, who: allies.within(3)}
gambits:
  die: 6
  rows:
    1: [mocking-laugh]
    2-3: [chant, stride, inflict-violence]
    4-5: [stride, bodyong, inflict-violence]
    6: [rousing-speech]
