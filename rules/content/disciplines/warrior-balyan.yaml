style: medium
hp: 9
ready-made:
  name: Sinagtala
  favours: [fth, res, pos]
  anting-anting: [balyan-vajra-bell, healers-diadem, naga-maw-periapt, vairakav-war-attire]
  look:
    {body: slight, head: bamboofolk-elder, hair: bun, dress: tapis, headwear: flowers, weapon: fronds, shield: bell,
     back: spirits, skin: "#b97a4b", cloth: "#1c9a9a", accent: "#f7d98a", glow: "#aef7e4"}
traits:
  xenoglossy:
    note: a friend carries the Familiar that possesses it, and can hold only one
    actions: [summon-familiar, guide-familiar, release-familiar]
    modifiers: [{origins: summons.is(familiar)}]
    triggers:
      - when: enters
        who: friends - fighters.is(familiar)
        moves: [stride, rush, forced]
        if:
          is: summons.is(familiar).on(subject).where(not it.carrier) and not subject.riders.is(familiar)
          reads: one of your Familiars is loose there
        may: yes
        do: [carry: {who: summons.is(familiar).on(subject).where(not it.carrier).first, by: subject}]
        reads: have the Familiar possess that friend
      - when: enters
        who: summons.is(familiar)
        moves: [stride, rush, forced]
        if:
          is: friends.on(subject).where(not it.is(familiar) and not it.riders.is(familiar))
          reads: a friend is there
        may: yes
        do: [carry: {who: subject, by: friends.on(subject) - fighters.is(familiar)}]
        reads: have the Familiar possess that friend
violences:
  war-trance:
    do:
      - either:
          Serpent: [{if: fighters.is(serpent-spirit), slide: {squares: 1, target: {fighter: 1}}}]
          Owl: [{if: fighters.is(owl-spirit), teleport: {squares: 1, target: {fighter: 1}}}]
          Deer: [{if: fighters.is(deer-spirit), inflict: {status: pos+1, target: {fighter: 1}}}]
          Rooster: [{if: fighters.is(rooster-spirit), inflict: {status: fray, target: {enemy: all}}}]
          Naga: [{if: fighters.is(naga-spirit), inflict: {status: res+1, target: {ally: all}}}]
  ritual-weapon:
    do:
      - attack:
          reach: melee
          element: fire
          ability: faith
          target: {any: 1}
          modifiers: [{attack-teeth: 1, if: target.has(bane)}]
actions:
  summon-familiar:
    do:
      - summon: {kind: [serpent-spirit, owl-spirit, deer-spirit, rooster-spirit, naga-spirit], most: 2}
  guide-familiar:
    do:
      - choose: {who: {is: summons.is(familiar).where(not it.carrier), reads: loose Familiar of yours}, count: 1}
      - slide: 1
  release-familiar:
    do:
      - choose: {who: {is: summons.is(familiar).where(it.carrier), reads: carried Familiar of yours}, count: 1}
      - teleport: {who: targets, to: {is: targets.around, reads: square adjacent to its carrier}}
  bless-nature:
    needs: self.has(light-nature) or self.has(dark-nature)
    do:
      - remove: {status: [light-nature, dark-nature], target: {ally: 1, range: 3}}
      - {if: self.has(light-nature), inflict: light-nature, else: [inflict: dark-nature]}
  overload-nature:
    beats: 2
    do:
      - choose: {who: friends.where(it.has(light-nature) or it.has(dark-nature)), count: 1}
      - if: target.has(light-nature)
        do:
          - inflict: {status: stun, stacks: 2, who: "enemies.within(2, target)"}
          - remove: {status: light-nature, who: target}
          - gain: light-spent
        else:
          - true-hits: {count: 2, who: "enemies.within(2, target)"}
          - remove: {status: dark-nature, who: target}
          - gain: dark-spent
techniques:
  war-dance:
    beats: 2
    do: [gain: dancing]
  purification-rite:
    prerequisites: [war-dance]
    do:
      - remove: {status: [status, modifier], pick: 1, target: {friend: 1}}
    upgrades:
      far: {change: [remove: {target: {friend: 1, range: 5}}]}
      thorough: {change: [remove: {pick: chosen}]}
  naga-nature-pamaagi:
    prerequisites: [purification-rite]
    do:
      - terrain: {add: water, target: {square: 1, range: 3, where: it.free}}
    upgrades:
      healing-spring: {then: [heal: {who: allies.adjacent(targets)}]}
      far: {change: [terrain: {target: {square: 1, range: 5, where: it.free}}]}
  love-and-lightning:
    prerequisites: [naga-nature-pamaagi]
    do:
      - inflict: {status: [blessing-of-lightning, blessing-of-war], one-of: yes, target: {ally: 1}}
    upgrades:
      far: {change: [inflict: {target: {ally: 1, range: 5}}]}
      twice-blessed: {change: [inflict: {one-of: no}]}
  astral-vehicle:
    prerequisites: [love-and-lightning]
    also: [bless-nature, overload-nature]
    do:
      - either:
          Light: [{if: not self.has(light-spent), do: [gain: light-nature, remove: dark-nature]}]
          Dark: [{if: not self.has(dark-spent), do: [gain: dark-nature, remove: light-nature]}]
enlightenment:
  minor-glory-transcendent-unity:
    name: Minor Glory, Transcendent Unity
    passive: cusp-of-glory
    needs: strike >= 5
    do: [gain: liberation]
conditions:
  bound-to-its-host:
    triggers: [{when: downed, who: carrier, if: {is: subject.hp = 0, reads: ""}, do: [defeat: self]}]
  dancing:
    sort: token
    most: 1
    worth: 4
    icon: medium
    until: [downed, defeated]
    modifiers: [{brv: 1, fth: 1, for: allies.within(3)}]
  blessing-of-lightning:
    sort: token
    worth: 0.5
    icon: thunderbolt
    triggers: [{when: leaving, moves: [stride, forced], may: yes, do: [spend, teleport: 6]}]
  blessing-of-war:
    sort: token
    worth: 1.8
    icon: melee
    triggers: [{when: attacking, may: yes, do: [spend, modify: {attack-teeth: 3}]}]
  light-nature:
    sort: token
    most: 1
    worth: 3
    icon: heal
    triggers: [{when: starts, do: [heal: {amount: 2, who: allies.within(2)}]}]
  dark-nature: {sort: token, most: 1, worth: 2, icon: night, modifiers: [{double-on: 9}]}
  light-spent: {name: Overloaded Light, most: 1, worth: 0, bars: [light-nature]}
  dark-spent: {name: Overloaded Dark, most: 1, worth: 0, bars: [dark-nature]}
  cusp-of-glory:
    triggers: [{when: targeted, do: [roll: 100, {if: roll <= 5, cancel: }]}]
  liberation:
    sort: token
    look: {back: moon-halo}
    most: 1
    worth: 4
    icon: enlightenment
    modifiers: [{grants: immune, if: attack}, {grants: harmless, if: attack.on-wall}]
    triggers:
      - {when: targeted, order: -1, if: not self.has(sunder), do: [cancel]}
      - {when: suffering, by: self, do: [cancel, {if: attack, heal: {amount: hits, who: subject}}]}
summons:
  serpent-spirit:
    role: summon
    solid: no
    tags: [familiar]
    has: [bound-to-its-host]
    look: {body: serpent, head: frogfolk, skin: "#c2ab66", cloth: "#9a8240", glow: "#d2b267"}
    traits:
      serpent-tongue:
        modifiers:
          - {pos: 2, grants: conditioned-to-earth, for: carrier}
          - {attack-teeth: 1, if: attack.earth, for: carrier}
  owl-spirit:
    role: summon
    solid: no
    tags: [familiar]
    has: [bound-to-its-host]
    look: {body: wind-spirit, glow: "#e9f4ff"}
    traits:
      owl-tongue:
        modifiers:
          - {spd: 2, grants: conditioned-to-air, for: carrier}
          - {attack-teeth: 1, if: attack.air, for: carrier}
  deer-spirit:
    role: summon
    solid: no
    tags: [familiar]
    has: [bound-to-its-host]
    look: {body: wraith, head: deerfolk, skin: "#c4d2de", cloth: "#8fa3b8", glow: "#dfe8f2"}
    traits:
      deer-tongue:
        modifiers:
          - {res: 2, grants: conditioned-to-metal, for: carrier}
          - {attack-teeth: 1, if: attack.metal, for: carrier}
  rooster-spirit:
    role: summon
    solid: no
    tags: [familiar]
    has: [bound-to-its-host]
    look: {body: wraith, head: birdfolk, skin: "#f5b06a", cloth: "#e8783a", glow: "#ffb45e"}
    traits:
      rooster-tongue:
        modifiers:
          - {brv: 2, grants: conditioned-to-fire, for: carrier}
          - {attack-teeth: 1, if: attack.fire, for: carrier}
  naga-spirit:
    role: summon
    solid: no
    tags: [familiar]
    has: [bound-to-its-host]
    look: {body: serpent, head: crocodile, headwear: diadem, skin: "#6cc4e0", coat: "#3f9fdc", glow: "#8fe0ff"}
    traits:
      naga-tongue:
        modifiers:
          - {fth: 2, grants: conditioned-to-water, for: carrier}
          - {attack-teeth: 1, if: attack.water, for: carrier}
