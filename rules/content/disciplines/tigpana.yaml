style: sharpshooter
hp: 7
ready-made:
  name: Liwayway
  favours: [brv, brv, spd, pos]
  anting-anting: [eagle-eye-bracelet, hawks-talon-bangle, stone-geni-idol, kawaca]
  look: {body: slight, head: bamboofolk-calm, hair: ponytail, dress: hunter, headwear: headband, weapon: bow, back: quiver, skin: "#cf9562", cloth: "#3f9fdc"}
traits:
  panganoron-pana:
    triggers:
      - {when: battle-starts, do: [gain: [flow, first-breath]]}
      - when: starts
        do:
          - if: self.has(first-breath)
            remove: first-breath
            else: [gain: flow]
            reads: gain a Flow, except in your first
  sri-diwa-samayaws-boon:
    name: Sri Diwa Samayaw's Boon
    modifiers: [{range: 2, if: attack and self.has(bane)}]
violences:
  snipe:
    do:
      - attack:
          reach: ranged
          element: air
          ability: bravery
          target: {any: 1, range: 6}
          with: [ignores-cover, ignores-blocking]
          modifiers: [{attack-teeth: 1, if: self.has(stealth)}]
  aim:
    do: [gain: [flow, aiming]]
  quick-shot:
    do:
      - attack: {reach: ranged, element: air, ability: bravery, target: {any: 1, range: 3}}
      - {if: struck-ground, rush: {squares: 3, away-from: struck-ground}}
actions:
  one-with-nature:
    beats: 0
    do:
      - spend: {status: flow, most: any}
      - gain: {status: stealth, stacks: 1 + spent}
  let-arrows-fall:
    beats: 0
    anytime: yes
    do:
      - choose: {target: {any: 1, burst: 5}}
      - {if: not targets, stop: }
      - spend: {status: hanging-arrow, most: any}
      - hits: spent
  twin-arrows:
    do:
      - remove: si-taka-stance
      - repeat: {times: 2, do: [use: {action: inflict-violence, with: no-combo-breaker}]}
techniques:
  future-arrow:
    beats: 2
    do:
      - gain: {status: rising-arrow, stacks: 2}
    upgrades:
      vanish: {then: [gain: {status: stealth, stacks: 2}]}
  wind-breathing-style:
    prerequisites: [future-arrow]
    do:
      - rush: {squares: 2, with: ignores-height}
    upgrades:
      wind-arrow:
        then:
          - attack: {reach: area, element: air, ability: bravery, target: {any: chosen, path: 7}}
      gust: {change: [rush: {squares: 4, straight: yes}]}
  bamboo-reroutes-the-river:
    prerequisites: [wind-breathing-style]
    do: [gain: si-taka-stance]
    upgrades:
      dart: {then: [rush: 3]}
      nock: {then: [gain: nocked]}
  everywhere-all-at-once-meditation:
    prerequisites: [bamboo-reroutes-the-river]
    beats: 2
    do: [gain: watchtower-stance]
  harmonious-wind-spirit:
    prerequisites: [everywhere-all-at-once-meditation]
    note: a Wind Spirit is Size 1/2; a great one is Size 2, but keeps nobody out of its squares
    do:
      - summon: {kind: wind-spirit, to: range(3)}
    upgrades:
      far: {change: [summon: {to: range(5)}]}
      great: {change: [summon: {kind: great-wind-spirit}]}
enlightenment:
  astra-of-transcendent-harmony:
    prerequisites: [harmonious-wind-spirit]
    passive: harmony
    needs: strike >= 4
    do:
      - choose: {target: {any: 1, range: battlefield}}
      - roll: {die: 10, count: self.brv + self.fth}
      - true-hits: dice(6) + dice(10)
      - inflict: stun
conditions:
  first-breath: {note: is in the first Fulmination, worth: 0}
  flow:
    sort: counter
    most: 5
    icon: air
    worth: 0.5
    actions: [one-with-nature]
    modifiers: [{grants: sharpness, if: stacks >= 2 and attack.ranged}]
    triggers:
      - {when: being-forced, of: [push, pull], may: yes, do: [spend, cancel]}
      - when: attacking
        of: ranged
        do: [spend: {least: 0, most: any}, modify: {attack-teeth: spent}]
  aiming:
    sort: token
    most: 2
    icon: ranged
    worth: 0.5
    until: {when: attack-ends, of: ranged}
    triggers:
      - when: attacking
        of: ranged
        order: 1
        do: [{if: attack.has(sharpness) or stacks >= 2, modify: {double-on: 9}}, modify: sharpness]
  rising-arrow:
    sort: counter
    lasts: this-strike
    icon: ranged
    triggers: [{when: lost, if: of(expired), do: [gain: {status: hanging-arrow, stacks: amount}]}]
  hanging-arrow:
    sort: counter
    icon: ranged
    worth: 0.3
    actions: [let-arrows-fall]
    triggers:
      - when: attacking
        who: enemies.within(5)
        if: {is: subject.felled-by(stacks), reads: your Hanging Arrows could fell it}
        may: yes
        do: [spend: {most: any}, hits: {count: spent, who: subject}]
  si-taka-stance:
    name: Si Taka Catches Arrows Stance
    sort: stance
    until: attacking
    triggers:
      - when: targeted
        of: ranged
        do:
          - roll: 6
          - if: roll >= 3
            redirect:
              target:
                any: 1
                range: 4
                where: {is: not it.has(stealth) and (it.close or not it.in(hazy)), reads: is not hidden}
  nocked: {part-of: si-taka-stance, worth: 1.5, actions: [twin-arrows]}
  watchtower-stance:
    sort: stance
    worth: 4
    triggers:
      - {when: leaving, who: enemies.within(4), may: yes, limit: fulmination, do: [true-hits: {who: subject}]}
  harmony:
    triggers: [{when: struck, who: enemies.in-range(5), limit: fulmination, do: [hits: {who: subject}]}]
  lent-wind:
    modifiers:
      - origins: everything.has(carries-arrows).in-range(attack.range)
        if: attack.ranged
      - {origin-range: 1, if: attack.ranged and origin.has(carries-arrows)}
summons:
  wind-spirit:
    role: summon
    size: 1/2
    look: &spirit {body: wind-spirit, glow: "#8fe6dc"}
    traits:
      carries-arrows:
        modifiers: [{grants: lent-wind, for: fighters}]
  great-wind-spirit:
    role: summon
    size: 2
    solid: no
    look: *spirit
    has: [carries-arrows]
