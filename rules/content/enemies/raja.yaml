style: sentinel
origin: gatusan
templates: [gatusan]
rank: chief
abilities: {hp: 6, brv: [5, 6, 7], fth: [5, 6, 7], pos: [5, 6, 7], res: [3, 4, 5], spd: 4}
look: {body: giant, head: bamboofolk-bearded, dress: regalia, headwear: crown, weapon: kris, shield: lotus,
  back: war-flags, skin: "#b5764a", cloth: "#d23420", accent: "#f0b83c", ink: "#2a1420", glow: "#ff8a3c"}
traits:
  unbreakable:
    note: never surrenders until an appeal to its Conviction has swayed it
    modifiers: [{grants: sunder, if: self.has(poise-broken)}]
  perfect-parry:
    triggers: [{when: attacked, if: cancelled-hits and not hits, do: [heal: {who: self}, rush: 1]}]
  lotus-eyed:
    name: Lotus-Eyed
    triggers: [{when: strike-starts, order: -1, do: [summon: {kind: kalis, rank: minion, count: 2}]}]
  glory:
    triggers:
      - when: staggered
        if: self.phase = 1
        do: &glory [become: {phase: 2}, heal: {amount: 20, who: self}]
      - {when: gained, of: poise-broken, if: self.phase = 1, do: *glory}
violences:
  treasure-kalis:
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {any: 2, range: 2}}
      - inflict: rajas-mark
actions:
  self-exaltation:
    name: Self-Exaltation
    beats: 2
    do:
      - gain: {status: brv+2, lasts: next-end}
  pure-lands:
    beats: 2
    do:
      - field: {kind: pure-land, who: self.burst(1)}
  righteous-king-lance:
    beats: 3
    do:
      - attack: {reach: melee, element: fire, ability: both, target: {any: chosen, blast: 5}}
  grand-proclamation:
    beats: 3
    do:
      - slide: {squares: 3, who: enemies}
      - inflict: {status: provoke, stacks: 2, who: enemies}
  call-to-glory:
    beats: 3
    do:
      - rush: {squares: 3, who: friends}
      - inflict: {status: [pos+2, stability, spd+1], stacks: 2, who: friends}
  impossible-virtue:
    beats: 2
    do:
      - gain: {status: [stability, spd+1, pos+2], stacks: 2}
  eradicate-fear:
    beats: 2
    do:
      - grant: {block: 4, who: friends}
  break-infinity:
    beats: 4
    do:
      - inflict: {status: unbounded, who: friends}
  know-your-name:
    name: Will the World Know Your Name?
    beats: 4
    limit: strike
    worth: 5
    do:
      - field: {kind: vajras-shadow, who: self.burst(5)}
      - gain: {status: indra-realization, remember: {marked-ground: self.burst(5)}}
conditions:
  unbounded: {sort: token, most: 1, icon: beat, worth: 1.5, triggers: [{when: starts, do: [grant: {beats: 1}, remove]}]}
  rajas-mark:
    name: Raja's Mark
    sort: mark
    triggers:
      - when: enters
        moves: [stride, forced]
        if: self.adjacent(source + source.allies)
        do: [true-hits: {who: self}, remove]
  pure-land:
    sort: field
    most: 2
    harmful: yes
    icon: blessing
    modifiers: [{pos: -1, res: -1, if: self.among(source.enemies)}]
    triggers: [{when: defeated, if: {is: self.among(fighters), reads: ""}, do: [dispel]}]
  vajras-shadow:
    name: Vajra's Shadow
    sort: field
    harmful: yes
    lasts: next-strike-start
    worth: 8
    icon: embers
    note: the Raja's thunderbolt lands here as the next Strike starts
  indra-realization:
    name: Indra-Realization
    sort: token
    look: {back: sun-halo}
    most: 1
    icon: thunderbolt
    triggers:
      - when: strike-starts
        do:
          - let: {name: tested, be: enemies.on(marked-ground)}
            reads: ""
          - true-hits: {count: 40, who: {is: tested, reads: enemy on the marked ground}}
          - if: {is: tested.in-play, reads: any of them is still in play}
            say: Those who outlive the thunderbolt have won the Raja's respect
          - remove
gambits:
  - name: Righteousness
    die: 10
    rows:
      1-3: [stride, inflict-violence, self-exaltation, deflect]
      4-6: [stride, inflict-violence, pure-lands]
      7-9: [rush-spd, righteous-king-lance]
      10: [stride, grand-proclamation]
  - name: Glory
    die: 10
    rows:
      1-2: [stride, call-to-glory]
      3-4: [stride, inflict-violence, gatling, deflect]
      5-6: [stride, inflict-violence, impossible-virtue]
      7-8: [stride, eradicate-fear, inflict-violence]
      9: [break-infinity]
      10: [know-your-name]
