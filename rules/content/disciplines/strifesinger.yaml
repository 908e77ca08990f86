style: medium
hp: 9
ready-made:
  name: Dayang Himig
  favours: [fth, res, spd]
  anting-anting: [butterfly-pewter-staff, healers-diadem, sorcerers-talisman, kawaca]
  look:
    {body: slight, head: bamboofolk-calm, hair: long, dress: malong, headwear: gold-comb, weapon: kudyapi,
     back: gong-halo, skin: "#d09a68", cloth: "#4a62c8", accent: "#f4dc9a"}
traits:
  thundering-instruments:
    triggers:
      - when: attacking
        of: faith
        if: allies.within(2)
        do: [choose: {who: allies.within(2), count: 1}, inflict: brv+1]
  song-of-sorrows:
    actions: [respite-song, thundering-song, protective-song, haste-song]
violences:
  thundering-note:
    worth: 0.2
    do: [summon: {kind: note-of-thunder, to: around.free}]
  healing-note:
    worth: 0.3
    do: [summon: {kind: note-of-healing, to: around.free}]
  resound:
    name: Resound!
    do:
      - attack: {reach: area, element: air, ability: faith, target: {any: chosen, blast: 4}}
actions:
  respite-song:
    do:
      - &listener {choose: {who: allies.within(3), count: 1}}
      - roll: {die: 10, count: self.fth}
      - heal: dice(6) + dice(10)
  thundering-song:
    do: [*listener, rush: {squares: 1, who: targets}]
  protective-song:
    do: [*listener, inflict: [pos+1, res+1]]
  haste-song:
    do: [*listener, inflict: spd+1]
techniques:
  paean-to-the-unexalted:
    do:
      - choose: {who: fighters.within(3), count: 1}
      - inflict: protect
    upgrades:
      chorus: {instead: [inflict: {status: protect, who: fighters.within(3)}]}
      anthem: {needs: chorus, instead: [inflict: {status: protect, who: friends}]}
  litany-of-the-porcelain-lady:
    worth: 1
    prerequisites: [paean-to-the-unexalted]
    do:
      - choose: {target: {fighter: 1, range: 4, self: yes}}
      - grant: {block: 1, who: targets}
      - inflict: stability
    upgrades:
      chorus: {change: [choose: {target: {fighter: all, burst: 2, self: yes}}]}
      glaze: {change: [grant: {block: 3}, inflict: {stacks: 2}]}
  song-of-the-ancients:
    worth: 3
    prerequisites: [litany-of-the-porcelain-lady]
    beats: 2
    do:
      - use: inflict-violence
      # Some Inflict Violences go on to pick someone else after their attack.
      - {if: attack, choose: attack.targets, reads: ""}
      - choose: {who: targets.in-play, count: 1, as: victim}
      - slide:
          squares: 2
          midway:
            - choose: {who: friends, count: 1}
            - {by: targets, use: {action: inflict-violence, against: victim}}
    upgrades:
      long-refrain: {change: [slide: 4]}
  respite-in-tranquility:
    worth: 2
    prerequisites: [song-of-the-ancients]
    beats: 2
    do:
      - {if: allies.within(2), heal: {who: allies.within(2)}}
      - gain: resounding-stance
  kulintang-of-heaven:
    prerequisites: [respite-in-tranquility]
    do:
      - choose: {target: {friend: 1, range: 3}}
      - inflict: [fire-conditioning, water-conditioning, air-conditioning, metal-conditioning, earth-conditioning]
      - grant: {block: 1, who: targets}
    upgrades:
      ensemble: {change: [choose: {target: {friend: all, burst: 3}}]}
      quicken: {then: [inflict: {status: regen, stacks: 3}]}
enlightenment:
  vesper-of-the-conquering-king:
    passive: conquering-tempo
    needs: strike >= 4
    do: [inflict: {status: extra-beat, who: allies}]
conditions:
  resounding-stance:
    sort: stance
    worth: 2
    triggers:
      - {when: starts, who: allies.within(2), do: [heal: {who: subject}]}
      - when: ends
        may: yes
        do: [remove, inflict: {status: [pos+2, res+2], stacks: 2, who: friends.within(2)}]
  conquering-tempo:
    triggers: [{when: battle-starts, do: [inflict: {status: perfect-tempo, who: friends}]}]
  perfect-tempo:
    sort: token
    most: 1
    worth: 2
    icon: beat
    triggers: [{when: targeted, may: yes, do: [spend, cancel, rush: 3]}]
summons:
  note-of-thunder:
    name: Thundering Note
    role: object
    solid: no
    art: thundering-note
    traits:
      reverberating:
        gist: >-
          An ally that moves into it can Rush 1, and then goes on moving. An enemy that is forced into it suffers 1 Hit
          and is pushed 1 square
        triggers:
          - when: enters
            who: allies.on(self)
            moves: [stride, rush]
            if: not self.on(last-square)
            do: [{by: subject, do: [rush: 1, {if: moved, resume: }]}]
          - when: leaving
            who: enemies.seen
            moves: [forced]
            if: self.on(next-square) and not fighters.on(self)
            do: [hits: {who: subject}, push: {squares: 1, who: subject}, cancel]
  note-of-healing:
    name: Healing Note
    role: object
    solid: no
    art: healing-note
    traits:
      rejuvenating:
        gist: An ally that moves or is forced into it heals 1 HP
        triggers:
          - when: enters
            who: allies.on(self)
            moves: [stride, rush, forced]
            if: not self.on(last-square)
            do: [heal: {who: subject}]
