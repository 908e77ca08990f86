style: raider
hp: 7
ready-made:
  name: Gawani
  favours: [brv, spd, pos]
  anting-anting: [bulawan-ear-ornaments, crimson-pudong, naga-helm, wicked-sharp-mutya]
  look:
    {body: lean, head: bamboofolk, hair: bob, dress: barkcloth, headwear: hornbill-crest, weapon: axe, shield: pronged,
     back: rain-cape, skin: "#a9703f", ink: "#1c2338", cloth: "#24476e"}
traits:
  ritual-kill:
    actions: [name-the-kill]
    triggers:
      - when: targeted
        who: fighters.has-from(quarry)
        by: self
        of: melee
        order: 1
        do: [{if: attack.has(skewering), modify: {attack-teeth: 1}, else: [modify: skewering]}]
  shadowstep:
    actions: [step-through-shadow]
    triggers: [{when: moving, of: granted, may: yes, do: [cancel, teleport: 1]}]
    modifiers: [passes-enemies]
  smoke-and-bamboo-style:
    actions: [melt-away]
violences:
  cleave-and-eviscerate:
    do:
      - attack:
          reach: melee
          element: metal
          ability: bravery
          target: {any: 1}
          modifiers: [{grants: skewering, if: target.staggered}]
  ambush:
    do:
      - attack:
          reach: melee
          element: earth
          ability: bravery
          target: {any: 1}
          modifiers: [{attack-teeth: 1, if: self.has(stealth)}]
  dancing-weapon:
    do:
      - attack: {reach: ranged, element: metal, ability: bravery, target: {any: 1, range: 3}}
      - {if: target.staggered, may: yes, teleport: {to: target.around}}
actions:
  name-the-kill:
    name: Ritual Kill
    do:
      - choose: {target: {fighter: 1, range: 5}}
      # The old one goes first, since it may be another body of the new one.
      - if: targets
        remove: {status: quarry, who: survivors.has-from(quarry) - targets}
        reads: take your Ritual Kill off anyone else
      - inflict: quarry
  step-through-shadow:
    name: Shadowstep
    needs: not self.is-granted(cannot-move)
    do: [teleport: 1]
  melt-away:
    name: Smoke and Bamboo Style
    needs:
      is: >-
        self.beside(blocking) or self.on(walls) or terrain(cover).within(1) or
        objects.adjacent.is-granted(gives-cover)
      reads: you are on or beside cover, blocking terrain or a wall
    do: [gain: {status: stealth, stacks: 2}]
  owl-step:
    beats: 0
    anytime: yes
    do: [spend: owl-token, teleport: 1]
  shadow-culmination:
    beats: 2
    do:
      - attack:
          reach: melee
          element: air
          ability: bravery
          target: {any: 1}
          modifiers: [{attack-teeth: summons.is(shadow-clone).count}]
      - defeat: {who: summons.is(shadow-clone), saying: fades}
techniques:
  owl-dance:
    do: [gain: owl-token]
    upgrades:
      share: {then: [inflict: {status: owl-token, target: {ally: 1, range: 2}}]}
  head-lopping-attack:
    passive: savage-display
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1, range: close}}
    upgrades:
      lunge: {first: [rush: 1]}
      heave: {change: [attack: {modifiers: [{attack-teeth: 1}]}]}
  slayer-pamaagi:
    do: [gain: slayer-stance]
    upgrades:
      fleet: {then: [gain: fleet-slayer]}
      rooted: {then: [gain: stability]}
  shadow-ritualist:
    worth: 1.5
    prerequisites: [owl-dance, head-lopping-attack, slayer-pamaagi]
    passive: shadow-trade
    also: [shadow-culmination]
    do:
      - rush: 1
      - {if: moved, summon: {kind: shadow-clone, to: vacated, most: 3}}
  death-scythes-down:
    prerequisites: [shadow-ritualist]
    beats: 2
    do:
      - attack:
          reach: melee
          element: air
          ability: bravery
          target: {any: 1, range: 3, where: it.elevation < self.elevation}
          with: rolls-twice
    upgrades:
      far: {change: [attack: {target: {any: 1, range: 5, where: it.elevation < self.elevation}}]}
enlightenment:
  yamakala-nature:
    passive: fated-death
    beats: 2
    needs: strike >= 4
    do: [defeat: enemies.where(it.hp <= 3)]
conditions:
  quarry:
    name: Ritual Kill
    sort: token
    harmful: yes
    most: 1
    per-giver: yes
    worth: 1.5
    icon: skull
    note: its giver's blows Skewer it
  # Watched for at `downed`, since some who fall are up again before the attack ends.
  savage-display:
    triggers: [{when: acting, of: head-lopping-attack, do: [gain: lopping]}]
  lopping:
    worth: 0
    until: [attack-ends, {when: acted, of: head-lopping-attack}]
    triggers:
      - when: downed
        who: fighters
        by: self
        of: attack
        do: [inflict: {status: daze, who: enemies.within(2) - subject}]
  owl-token:
    sort: token
    icon: night
    actions: [owl-step]
    triggers:
      - when: targeted
        may: yes
        do: [spend, teleport: 1, {if: not self.in-attack-reach, cancel: }]
  slayer-stance:
    sort: stance
    worth: 1.5
    until: {when: forced, who: self, by: enemies, if: amount}
    modifiers: [{overruns: enemies.where(it.hp = 1)}]
    triggers: [{when: passes, who: self, by: enemies.where(it.hp = 1), moves: [stride, rush], do: [defeat: other]}]
  fleet-slayer: {part-of: slayer-stance, most: 1, worth: 0.5, modifiers: [{spd: 1}]}
  shadow-trade:
    triggers:
      - when: targeted
        may: yes
        do:
          - choose: {who: summons.is(shadow-clone), count: 1}
          - swap: targets
          - {if: not target.among(attack.targets), redirect: targets}
  fated-death:
    modifiers: [{grants: rolls-twice, if: attack.melee and target.among(enemies).unhurt}]
summons:
  shadow-clone:
    role: summon
    look:
      {body: wraith, hair: bob, headwear: hornbill-crest, weapon: axe, skin: "#39365a", cloth: "#24223c",
       metal: "#6a6f94", glow: "#8f9cff"}
