# Actions that stand in many enemies' Gambits.
actions:
  gatling:
    do: [use: {action: inflict-violence, with: no-combo-breaker}]
  rush-1: {name: Rush 1, do: [rush: 1]}
  rush-2: {name: Rush 2, do: [rush: 2]}
  rush-3: {name: Rush 3, do: [rush: 3]}
  rush-5: {name: Rush 5, do: [rush: 5]}
  rush-spd: {name: Rush, do: [rush]}
  fly-4: {name: Fly 4, do: [rush: {squares: 4, with: flies}]}
  fly-5: {name: Fly 5, do: [rush: {squares: 5, with: flies}]}
  teleport-1: {name: Teleport 1, do: [teleport: 1]}
  teleport-2: {name: Teleport 2, do: [teleport: 2]}
  teleport-3: {name: Teleport 3, do: [teleport: 3]}
  teleport-4: {name: Teleport 4, do: [teleport: 4]}
  teleport-5: {name: Teleport 5, do: [teleport: 5]}
