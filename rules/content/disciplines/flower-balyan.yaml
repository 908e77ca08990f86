style: witch
hp: 6
ready-made:
  name: Ilang-Ilang
  favours: [fth, fth, res, spd]
  anting-anting: [flower-bracers, flower-cape, crocodile-tooth, witchs-diadem]
  look: {body: slight, head: bamboofolk-calm, hair: long, dress: tapis, headwear: flowers, weapon: fronds,
         shield: lotus, back: vines, skin: "#bb7d4c", cloth: "#f1f0e6", accent: "#1f9e8a", glow: "#ffd9ec"}
traits:
  flower-garden:
    note: each Ghost is Size 1/2 with 1 HP, and the Waling-Waling Brute is blocking terrain
    actions: [raise-a-ghost, send-a-ghost]
    triggers: [{when: battle-starts, do: [use: raise-a-ghost]}]
  plant-blossoms:
    triggers:
      - when: hurt
        by: self
        who: fighters.in-play - self
        if: subject.stacks(flower) < 3
        may: yes
        do: [inflict: flower]
      - when: rolled
        by: fighters.has(flower)
        if: hits-now
        do: [spend: {status: flower, from: attacker, least: 0, most: any}, modify: {hits: -spent}]
violences:
  rose-thorn:
    do:
      - inflict: {status: fray, target: {fighter: 1, range: 5}}
  jade-vine-whip:
    do:
      - slide: {squares: 3, target: {any: 1, range: 4}}
  floral-blade:
    do:
      - attack: {reach: area, element: earth, ability: faith, target: {any: chosen, path: 5}}
      - inflict: {status: eviscerate, stacks: 2}
actions:
  raise-a-ghost:
    name: Raise a Ghost
    needs: count(summons.is(flower-ghost)) < 3
    worth: 1
    do:
      - either:
          Hibiscus Goblin: [use: call-hibiscus]
          Jade Vine Serpent: [use: call-jade-vine]
          Lotus Soul: [use: call-lotus]
          Sampaguita Ghost: [use: call-sampaguita]
          Waling-Waling Brute: [use: call-waling-waling]
  call-hibiscus: {limit: battle, do: [summon: hibiscus-goblin]}
  call-jade-vine: {limit: battle, do: [summon: jade-vine-serpent]}
  call-lotus: {limit: battle, do: [summon: lotus-soul]}
  call-sampaguita: {limit: battle, do: [summon: sampaguita-ghost]}
  call-waling-waling: {name: Call Waling-Waling, limit: battle, do: [summon: waling-waling-brute]}
  send-a-ghost:
    name: Send a Ghost
    do:
      - choose: {who: summons.is(flower-ghost), count: 1}
      - rush: {squares: 3, who: targets}
techniques:
  biting-thorn-attack:
    do:
      - attack: {reach: ranged, element: earth, ability: faith, target: {any: 1, range: 4}}
      - inflict: bleed
    upgrades:
      barbed: {drop: inflict, then: [roll: 3, inflict: {status: bleed, stacks: roll}]}
      thicket: {change: [attack: {reach: area, target: {any: chosen, burst: 2}}]}
  brambles-as-dragons-technique:
    name: Brambles as Dragons Technique
    prerequisites: [biting-thorn-attack]
    do:
      - inflict: {status: stop, target: {fighter: 1, range: 3}}
    upgrades:
      sprawl: {change: [inflict: {target: {fighter: chosen, burst: 1, range: 3}}]}
      deep-roots: {change: [inflict: {stacks: 3}]}
  gumamela-diwa-method:
    prerequisites: [brambles-as-dragons-technique]
    do: [teleport: 2]
    upgrades:
      swallow-all:
        first: [{let: {name: swallowed, be: allies.adjacent}, reads: ""}]
        then:
          - teleport: {squares: 2, who: swallowed, to: self.around}
            reads: teleport each ally that was adjacent up to 2 squares, to be adjacent again
      closing-petals: {first: [&scatter {if: enemies.adjacent, push: {squares: 1, who: enemies.adjacent}}]}
      opening-petals: {excludes: closing-petals, then: [*scatter]}
  vampire-orchid-promulgation:
    prerequisites: [gumamela-diwa-method]
    do:
      - inflict: {status: orchid, target: {fighter: 1, range: 2}}
    upgrades:
      sow:
        instead:
          - choose: {target: {square: 1, range: 2, where: it.free}}
          - field: {kind: waiting-orchid, remember: {bed: targets}}
      windborne:
        change:
          - inflict: {target: {fighter: 1, range: 6}}
          - choose: {target: {square: 1, range: 6, where: it.free}}
  burning-santan-sorcery:
    prerequisites: [vampire-orchid-promulgation]
    beats: 2
    do:
      - hits: {target: {enemy: all, burst: 1, range: 4}}
      - terrain: {add: burning, who: area}
enlightenment:
  the-symbol-of-death:
    passive: flowering-footfalls
    beats: 2
    needs: strike >= 4
    do: [gain: blossom-open]
conditions:
  flower: {sort: counter, harmful: yes, most: 3, icon: falling-leaves, worth: 0.7, note: blossoms to cancel 1 Hit}
  orchid:
    sort: counter
    harmful: yes
    most: 3
    icon: heal
    worth: 0.7
    triggers:
      - when: targeted
        do:
          - by: source
            do:
              - spend: {status: orchid, from: subject, least: 0, most: any}
              - heal: {amount: spent, who: attacker}
  waiting-orchid:
    sort: field
    icon: heal
    triggers:
      - when: enters
        moves: [stride, rush, forced]
        if: self.among(fighters)
        do: [{by: source, may: yes, do: [inflict: {status: orchid, who: subject}, dispel]}]
  flowering-footfalls:
    modifiers: [{difficult: self.around, for: enemies}]
  blossom-open:
    sort: token
    most: 1
    icon: enlightenment
    worth: 12
    modifiers: [{grants: [cannot-move, cannot-be-moved, endless-range]}]
    triggers:
      - {when: starts, who: allies, do: [heal: {who: subject}]}
      - {when: ends, who: enemies, do: [true-hits: {who: subject}]}
summons:
  sampaguita-ghost:
    role: summon
    rank: minion
    size: 1/2
    tags: [flower-ghost]
    solid: no
    look: {body: wraith, head: bamboofolk-veiled, headwear: flowers, skin: "#e9f2ea", cloth: "#f6f6ee",
           glow: "#d8ffe6"}
    traits:
      tangled-garland:
        modifiers: [{difficult: self.ground, for: fighters}]
  lotus-soul:
    role: summon
    rank: minion
    size: 1/2
    tags: [flower-ghost]
    look: {body: wisp, glow: "#ff9fd0"}
    traits:
      clinging-roots:
        modifiers: [{clinging: self.around + self.ground, for: fighters}]
  hibiscus-goblin:
    role: summon
    rank: minion
    size: 1/2
    tags: [flower-ghost]
    look: {body: small, head: ghoul, dress: barkcloth, headwear: flowers, weapon: claws, skin: "#5fa35a",
           cloth: "#e8486a"}
    traits:
      underfoot:
        triggers: [{when: starts, who: owner, do: [rush: 2, inflict: {status: unbalance, target: {enemy: 1}}]}]
  jade-vine-serpent:
    role: summon
    rank: minion
    size: 1/2
    tags: [flower-ghost]
    look: {body: serpent, head: diwata, headwear: flowers, weapon: whip, back: vines, skin: "#37c2a6",
           coat: "#2a9c84", cloth: "#157f74"}
    traits:
      lashing-vine:
        triggers: [{when: ends, who: owner, do: [use: leap, inflict: {status: spd-1, target: {enemy: 1, range: 2}}]}]
  waling-waling-brute:
    name: Waling-Waling Brute
    role: summon
    rank: minion
    size: 1/2
    tags: [flower-ghost]
    height: sheer
    look: {body: broad, head: ogre, dress: barkcloth, headwear: flowers, weapon: fists, back: vines, skin: "#8a6a4a",
           cloth: "#c98ad8"}
