style: witch
origin: dead
rank: chief
templates: [dead]
abilities: {hp: 6, brv: [5, 6, 7], fth: [5, 6, 7], pos: [4, 5, 6], res: [4, 5, 6], spd: 6}
look: {body: giant, head: skull, hair: wild, dress: regalia, headwear: antlers, weapon: claws, back: smoke,
       skin: "#3a3448", hair-colour: "#17131f", cloth: "#241f33", accent: "#8a9a88", trim: "#9aa890", glow: "#9dffb8"}
traits:
  shadow-person:
    modifiers:
      - {grants: cannot-target, incoming: yes, if: not origin.adjacent}
      - {grants: elusive, if: not origin.adjacent}
  faster-than-wind:
    modifiers: [teleports]
    triggers: [{when: teleported, do: [hits: {who: fighters.adjacent}]}]
  most-feared:
    triggers:
      - when: starts
        if: strike >= 6 and not self.has(vanishing)
        do: [use: nothing-is-scarier, end: fulmination]
      - {when: arrives, if: recorded(unglu-hp), do: [set-hp: {to: recorded(unglu-hp), who: self}]}
      - {when: defeated, if: recorded(unglu-hp), do: [record: {name: unglu-hp, be: 0}]}
  the-thing-that-flenses-skin:
    triggers:
      - {when: staggered, if: self.phase = 1, do: [become: {phase: 2}]}
      - {when: downed, if: self.phase = 1, do: [become: {phase: 2}]}
violences:
  shadowed-claws:
    do:
      - attack: {reach: melee, element: earth, ability: faith, target: {blast: 3}}
      - pull: 1
      - inflict: fear
actions:
  darkened-form:
    do: [gain: {status: stealth, stacks: 2}]
  rip-defenses:
    do:
      - inflict: {status: res-1, target: {fighter: 1, range: 3}}
  scare:
    beats: 2
    do:
      - inflict: {status: fear, target: {enemy: all, blast: 3}}
  make-fear-real:
    beats: 2
    do:
      - true-hits: {who: enemies.has(fear)}
      - remove: {status: fear, who: fighters}
      - heal: {amount: removed, who: self}
  flitting-shadow:
    worth: 0.5
    do:
      - teleport: 1
      - if:
          is: self.beside(blocking) or self.beside(cover) or self.beside(chasm) or self.on(walls)
          reads: you are on or beside cover, blocking terrain, a chasm or a wall
        teleport:
          to:
            is: walls + squares.beside(blocking) + squares.beside(cover) + squares.beside(chasm)
            reads: square anywhere that is on or beside one of those
  nothing-is-scarier:
    beats: 4
    needs: strike >= 3
    worth: 20
    do: [gain: vanishing]
conditions:
  fear: {sort: bane, icon: night, worth: 0.6, modifiers: [{shuns: source, defense-teeth: -1}]}
  vanishing:
    sort: token
    most: 1
    icon: stealth
    triggers:
      - when: strike-ends
        do:
          - say: The Unglu is gone among the trees
          - record: {name: unglu-hp, be: self.hp}
          - end: defeat
gambits:
  - name: The Shadow Between the Trees
    die: 6
    rows:
      1-2: [stride, inflict-violence, shove, teleport-1]
      3-4: [stride, inflict-violence, shove, darkened-form]
      5-6: [stride, rip-defenses, scare]
  - name: The Thing That Flenses Skin
    die: 6
    barred: {6: strike < 3 or self.has(vanishing)}
    rows:
      1-2: [stride, inflict-violence, shove, teleport-1]
      3: [stride, inflict-violence, shove, darkened-form]
      4: [stride, rip-defenses, scare]
      5: [make-fear-real, inflict-violence, flitting-shadow]
      6: [nothing-is-scarier]
