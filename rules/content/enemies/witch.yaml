style: witch
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: slight, head: bamboofolk, hair: long, dress: mantle, headwear: antlers, weapon: skull-staff, shield: flame, skin: "#c79a78", hair-colour: "#ddd4e6", cloth: "#6a2d96", accent: "#c23058", glow: "#e670ff", eyes: "#b02fc9"}
traits:
  potent-curse:
    triggers:
      - {when: struck, by: self, of: faith, if: hits, do: [inflict: {status: eviscerate, stacks: hits}]}
violences:
  hex:
    do:
      - attack: {reach: ranged, element: earth, ability: faith, target: {any: 1, range: 5}}
      - inflict: brv-1
actions:
  cursed-suggestion:
    do:
      - slide: {squares: 1, target: {any: chosen, burst: 1, range: 3}}
  armor-break:
    do:
      - inflict: {status: pos-2, target: {fighter: chosen, burst: 1, range: 3}}
gambits:
  die: 12
  rows:
    1-4: [stride, inflict-violence, stride]
    5-8: [stride, cursed-suggestion, inflict-violence]
    9-12: [stride, armor-break]
