style: sharpshooter
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look:
  {body: small, head: frogfolk, dress: barkcloth, headwear: feathers, weapon: blowgun, back: vines, skin: "#6f9a48",
   cloth: "#9c2238", accent: "#3a2f42"}
traits:
  treetop-assassin:
    modifiers: [{hits: 1, if: attack.has(vantage)}]
violences:
  sumpit:
    do:
      - attack: {reach: ranged, element: earth, ability: bravery, target: {any: 1, range: 4}}
      - inflict: {status: spd-1, stacks: teeth(8)}
actions:
  surmount:
    do: [rush: {squares: 2, with: ignores-height}]
  barrage:
    beats: 2
    do:
      - repeat: {times: 2, do: [use: {action: inflict-violence, with: no-combo-breaker}]}
  acrobatics:
    beats: 2
    do: [rush: {squares: 5, with: ignores-height}]
  venom-cloud:
    do:
      - true-hits: {target: {enemy: all, blast: 4}}
      - inflict: {status: fray, stacks: 2}
gambits:
  die: 6
  rows:
    1: [stride, stride, inflict-violence]
    2-3: [stride, inflict-violence, surmount]
    4-5: [stride, barrage]
    6: [acrobatics, venom-cloud]
