style: witch
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look:
  {head: catfolk, dress: hunter, headwear: kerchief, weapon: bow, back: basket, skin: "#c08a48", cloth: "#5a2d76",
   accent: "#6a7a3a"}
traits:
  trap:
    triggers:
      - when: ends
        do:
          - terrain: {add: dangerous, target: {square: 1, where: it.free and not it.in(dangerous)}}
          - gain: {status: trap-laid, remember: {trap: target}}
violences:
  shortbow:
    do:
      - attack: {reach: ranged, element: earth, ability: bravery, target: {blast: 3, range: 3}}
      - inflict: bleed
actions:
  hobbling-trap:
    do: [terrain: {add: difficult, target: &plot {square: 1, range: 3, where: it.free}}]
  stopping-trap:
    do: [terrain: {add: hindering, target: *plot}]
  spike-trap:
    beats: 2
    do:
      - true-hits: {target: {enemy: all, burst: 2, range: 3}}
      - inflict: stop
  pit-trap:
    do: [terrain: {add: chasm, target: *plot}]
conditions:
  trap-laid:
    most: 1
    worth: 0
    note: the square is safe again when the Hunter's next Fulmination ends
    triggers:
      - {when: ends, order: -1, do: &disarm [terrain: {remove: dangerous, who: trap}]}
      - {when: defeated, do: *disarm}
gambits:
  die: 12
  rows:
    1-3: [stride, inflict-violence, hobbling-trap]
    4-6: [rush-3, stopping-trap, inflict-violence]
    7-9: [spike-trap, stride]
    10-12: [stride, pit-trap, inflict-violence]
