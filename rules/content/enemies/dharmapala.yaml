style: sentinel
origin: ba-e
rank: chief
templates: [ba-e]
abilities: {hp: 6, brv: [5, 6, 7], fth: [5, 6, 7], pos: [5, 6, 7], res: [5, 6, 7], spd: 4}
look: {body: four-armed, head: demon, hair: flame, dress: regalia, headwear: sun-crown, weapon: vajra, shield: lotus,
       back: flame-halo, skin: "#3f5fa8", hair-colour: "#e8702c", cloth: "#8c1f4a", accent: "#2f9a74",
       glow: "#ffc860"}
traits:
  budding-karma:
    triggers: [{when: targeted, do: [inflict: {status: karma, who: attacker}]}]
  padma:
    modifiers: [{grants: skewering, incoming: yes, for: fighters.has(karma)}]
  the-wheel:
    modifiers: [passes-enemies]
    triggers:
      - when: passes
        moves: [stride, rush]
        if: other.among(enemies)
        do: [push: {squares: 1, who: other}, hits: {who: other}]
  diamond-is-unbreakable:
    triggers: [{when: staggered, if: self.phase = 1, do: [become: {phase: 2, size: 2}]}]
violences:
  burning-palm:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {blast: 2}}
      - teleport: {squares: 1, who: targets}
actions:
  infuse-dharma:
    beats: 2
    do: [gain: {status: brv+2, lasts: next-end}]
  consequences:
    beats: 2
    do:
      - inflict: {status: karma, who: enemies}
  kings-road:
    name: King's Road
    beats: 2
    do:
      - push: {squares: 3, target: {any: 1}}
      - if: collided
        do: [teleport: {to: collided.around}, use: inflict-violence]
  samsara:
    beats: 4
    needs: enemies.has(karma)
    do:
      - let: {name: karma-due, be: fighters.sum(it.stacks(karma))}
        reads: ""
      - true-hits: {count: self.phase, who: enemies.has(karma)}
      - remove: {status: karma, who: fighters}
      - heal: {amount: karma-due, who: self}
        reads: heal yourself an HP for each stack removed
  greater-consequences:
    beats: 4
    do:
      - inflict: {status: karma, stacks: 2, who: enemies}
      - teleport: 2
  wrathful-stomp:
    do:
      - inflict: {status: juggle, target: {enemy: all, blast: 4}}
  leave-a-statue:
    name: Leave a Statue
    worth: 1
    do:
      - teleport: 1
      - summon: {kind: statue, to: vacated}
  closer-to-buddha:
    beats: 4
    worth: 20
    do: [gain: meditation]
summons:
  statue:
    name: Statue of the Dharmapala
    role: object
    look: {body: idol, coat: "#6fae94", glow: "#ffc860"}
    traits:
      draws-near:
        triggers:
          - when: collides
            who: enemies
            by: self
            if: owner.in-play
            do: [teleport: {who: subject, to: owner.around}]
conditions:
  karma:
    {sort: counter, harmful: yes, worth: 0.4, icon: turn, note: attacks on its bearer have Skewering}
  meditation:
    sort: token
    most: 1
    icon: enlightenment
    modifiers: [cannot-act]
    triggers:
      - {when: starts, do: [heal: {who: self}, end: fulmination]}
      - {when: strike-ends, if: strike >= 7, do: [end: defeat]}
gambits:
  - name: Budding Dharmapala
    die: 10
    rows:
      1-3: [stride, inflict-violence, infuse-dharma]
      4-6: [teleport-3, consequences, inflict-violence]
      7-9: [stride, inflict-violence, kings-road]
      10: [samsara]
  - name: Diamond Is Unbreakable
    die: 10
    rows:
      1-3: [stride, inflict-violence, infuse-dharma]
      4: [teleport-3, consequences, inflict-violence]
      5-6: [stride, inflict-violence, kings-road]
      7: [greater-consequences]
      8: [stride, wrathful-stomp, inflict-violence, leave-a-statue]
      9: [samsara]
      10: [closer-to-buddha]
