style: sentinel
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look:
  {body: giant, head: boar, dress: pelt, weapon: axe, skin: "#7a5648", cloth: "#9c2238", coat: "#4a3a40",
   metal: "#8d93a6"}
traits:
  unstoppable:
    modifiers: [{grants: [passes-enemies, barges, unhurt-by-collisions], overruns: enemies}]
    triggers:
      - when: passes
        who: self
        by: enemies
        moves: [stride, rush]
        limit: {per: fulmination, each: yes}
        do: [collide: other]
violences:
  axe:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
      - push: 1
      - rush: {squares: 1, to: {is: vacated + targets.defeated, reads: the square that the target left}}
actions:
  momentum:
    do: [gain: {status: spd+1, stacks: 2}]
  stampede:
    beats: 2
    do:
      - rush: {squares: 5, through: [true-hits: {count: 2, who: target.among(enemies)}]}
  fling:
    do:
      - push: {squares: 5, who: previous-targets}
      - hits: {who: collided}
      - inflict: {status: stun, who: collided}
gambits:
  die: 10
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence, momentum]
    7-9: [inflict-violence, stampede]
    10: [stride, inflict-violence, fling]
