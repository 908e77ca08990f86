style: sharpshooter
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look:
  {body: slight, head: monkeyfolk, dress: vest, headwear: putong, weapon: flying-blades, shield: dagger, back: tail,
   skin: "#b98a5a", cloth: "#d04a2a", accent: "#6a2d96", glow: "#ffb060"}
traits:
  bouncing-daggers:
    triggers:
      - when: after-attack
        of: ranged
        do:
          - choose: {who: "enemies.within(2, attack.targets)", count: 1}
          - true-hits: 1
violences:
  toss:
    do:
      - attack: {reach: ranged, element: metal, ability: bravery, target: {path: 4}}
actions:
  death-blossom:
    beats: 2
    do:
      - rush: {squares: 3, midway: [true-hits: {who: enemies.within(2)}]}
  dancing-fang:
    beats: 2
    do:
      - attack: {reach: ranged, element: metal, ability: bravery, target: {path: 6}}
      - inflict: {status: eviscerate, stacks: 1 + teeth(8)}
gambits:
  die: 6
  rows:
    1: [stride, stride, inflict-violence]
    2-3: [stride, leap, inflict-violence]
    4-5: [stride, death-blossom]
    6: [stride, dancing-fang]
