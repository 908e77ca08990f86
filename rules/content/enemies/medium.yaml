style: medium
abilities: {hp: [5, 6, 7], brv: [3, 4, 5], fth: [3, 4, 5], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look: {head: bamboofolk-calm, hair: bun, dress: tapis, headwear: feathers, weapon: fronds, shield: bell, back: spirits, skin: "#ad6f44", cloth: "#b8265a", accent: "#40304e", glow: "#ff9a6a", ink: "#2a1420"}
traits:
  empower:
    triggers: [{when: starts, who: allies.adjacent, do: [grant: {block: 1, who: subject}]}]
violences:
  chant:
    do:
      - attack: {reach: ranged, element: fire, ability: faith, target: {any: 1, range: 3}}
      - inflict: {status: extra-tooth, target: {ally: 1, range: 3}}
actions:
  inspire:
    do:
      - rush: {squares: 2, target: {ally: 1, range: 2}}
  shout:
    beats: 2
    do:
      - inflict: {status: extra-tooth, who: allies.within(2)}
gambits:
  die: 6
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [inflict-violence, inflict-violence, inspire]
    5-6: [stride, shout]
