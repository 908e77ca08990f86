style: witch
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look:
  {head: hornbillfolk, dress: noble, weapon: fan, shield: manuscript, back: parasol, skin: "#3a3444",
   cloth: "#7a2d96", accent: "#e8b84a"}
traits:
  persuasion:
    triggers:
      - {when: gained, who: fighters, by: self, of: [bane, ability-penalty], do: [slide: {squares: 1, who: subject}]}
violences:
  mock:
    do:
      - attack: {reach: ranged, element: air, ability: faith, target: {any: 1, range: 3}}
      - inflict: brv-2
actions:
  doubt:
    do: [inflict: {status: fth-2, target: {fighter: 1, range: 3}}]
  insult:
    do: [inflict: {status: pos-2, target: {fighter: 1, range: 3}}]
  dominate:
    beats: 2
    do:
      - choose: {target: {fighter: 1, range: 3}}
      - {by: targets, use: {action: inflict-violence, chosen-by: leader}}
  stunning-logic:
    beats: 2
    do: [inflict: {status: stun, target: {fighter: 1, range: 2}}]
gambits:
  die: 12
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, doubt, insult]
    7-9: [stride, dominate]
    10-12: [stride, stunning-logic]
