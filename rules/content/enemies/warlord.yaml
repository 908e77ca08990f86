style: medium
abilities: {hp: [5, 6, 7], brv: [4, 5, 6], fth: [2, 3, 4], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look:
  {body: broad, head: bamboofolk-bearded, dress: lamellar, headwear: putong, weapon: kampilan, shield: taming,
   back: banner, skin: "#a66a40", cloth: "#c42a35", accent: "#2f2838", ink: "#2a1420"}
traits:
  advance:
    triggers: [{when: starts, do: [rush: {squares: 1, who: allies.adjacent}]}]
violences:
  blade:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - if: not granted
        do:
          - choose: {target: {ally: 1}}
          - {by: targets, use: inflict-violence}
actions:
  order:
    do: [stride: {target: {ally: 1, range: 2}}]
  inspire:
    do: [heal: {target: {ally: 1}}]
  rouse:
    do: [inflict: {status: spd+1, target: {ally: 1, range: 3}}]
  brave:
    beats: 2
    do: [inflict: {status: brv+1, who: allies.seen}]
  break:
    beats: 2
    do: [{by: allies.within(2), use: inflict-violence}]
gambits:
  die: 6
  rows:
    1: [stride, order, inflict-violence]
    2-3: [inspire, inflict-violence, rouse]
    4-5: [stride, brave]
    6: [order, break]
