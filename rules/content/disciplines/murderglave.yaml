style: sentinel
hp: 10
ready-made:
  name: Dolorosa
  favours: [fth, pos, res, brv]
  anting-anting: [iron-skin-mutya, devil-idol, razor-bracers, vairakav-war-attire]
  look: {body: broad, head: bamboofolk-veiled, dress: plate, headwear: thorns, weapon: panabas, back: cape,
         skin: "#a9714a", cloth: "#1f2f6b", metal: "#59607a"}
picks:
  aspect: {of: [makayao, saint-qali]}
traits:
  murder-monstrance:
    actions: [shift-aspect]
  one-with-murder:
    triggers:
      - when: downed
        limit: battle
        do:
          - roll: {die: 10, count: self.brv + self.fth}
          - heal: {amount: dice(8) + 3 * pairs, who: self}
violences:
  lance-of-darkness:
    do:
      - attack: {reach: melee, element: earth, ability: faith, target: {blast: 2}}
  censer-of-purity:
    do:
      - choose: {target: {fighter: 1}}
      - by: targets
        either:
          Strike:
            - hits: {who: leader}
            - {by: leader, do: [true-hits: 1, inflict: provoke]}
          Hold back: [gain: {status: stun, source: leader}]
  hand-of-darkness:
    do:
      - attack: {reach: melee, element: earth, ability: faith, target: {any: 1, range: close}}
      - push: 1
      - rush: {squares: 1, to: {is: struck-ground - targets.in-play.ground, reads: the square that the target left}}
actions:
  shift-aspect:
    do:
      - if: self.has(makayao)
        do: [remove: makayao, gain: saint-qali]
        else: [remove: saint-qali, gain: makayao]
  draw-out-the-spear:
    do: [remove: caligo-spear]
techniques:
  sinful-blade:
    do:
      - attack: {reach: melee, element: earth, ability: faith, target: {any: 1}}
      - inflict: {status: provoke, stacks: 1 + teeth(6)}
    upgrades:
      burden: {then: [inflict: spd-1]}
      wide-arc: {change: [attack: {target: {fighter: chosen, blast: 2}}]}
  scarlet-edge-of-love:
    prerequisites: [sinful-blade]
    do:
      - attack: {reach: ranged, element: earth, ability: faith, target: {any: 1, range: 3}}
      - pull: 1 + teeth(6)
    upgrades:
      embrace: {change: [attack: {target: {any: chosen, burst: 3}}]}
      heartsblood: {then: [inflict: {status: bleed, stacks: 3}]}
  sibat-caligo:
    prerequisites: [scarlet-edge-of-love]
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 2, line: 2}}
      - inflict: {status: caligo-spear, who: targets.hit}
    upgrades:
      long-shadow: {change: [attack: {target: {line: 4}}]}
  solemnidad:
    prerequisites: [sibat-caligo]
    do: [gain: solemnidad-stance]
    upgrades:
      dread: {then: [inflict: {status: brv-1, who: enemies.within(2)}]}
      assumption: {then: [gain: borne-aloft]}
  blackened-god-body:
    prerequisites: [solemnidad]
    beats: 2
    do:
      - gain: black-god-armor
      - inflict: {status: provoke, who: fighters.within(2) - self - (summons.is(shadow) + owner)}
enlightenment:
  dalagang-bakal:
    name: "Dalagang Bakal: Self-Love"
    passive: iron-maiden
    needs: strike >= 3
    worth: 8
    do: [summon: {kind: shadow, to: range(5)}]
conditions:
  makayao:
    sort: token
    most: 1
    icon: defend
    worth: 2
    modifiers:
      - {defends: 1, spd: -1}
      - {grants: immune, if: not attack}
    triggers: [{when: attacked, do: [gain: murder-charge]}]
  saint-qali:
    sort: token
    look: {headwear: halo, back: flame-halo}
    most: 1
    icon: melee
    worth: 2
    modifiers: [{spd: 1}]
    triggers:
      - when: attacking
        of: melee
        if: self.has(murder-charge)
        do: [spend: {status: murder-charge, least: 0, most: any}, modify: {hits: spent}]
  murder-charge: {sort: counter, most: 5, icon: skull, worth: 0.5, note: Saint Qali spends it for Hits}
  caligo-spear:
    name: Sibat Caligo
    sort: bane
    lasts: battle
    most: 1
    icon: bleed
    worth: 1.5
    actions: [draw-out-the-spear]
    triggers:
      - {when: starts, do: [gain: {status: starting-distance, stacks: source.distance}], reads: ""}
      - when: ends
        if:
          is: source.distance >= self.stacks(starting-distance)
          reads: you are no nearer to the giver than when it started
        do: [true-hits: {who: self}]
  starting-distance: {lasts: this-fulmination, worth: 0, note: how far off the spear's giver was}
  solemnidad-stance:
    sort: stance
    lasts: next-end
    worth: 2
    modifiers: [{grants: stability}]
    triggers: [{when: attacked, do: [hits: {who: attacker}]}]
  borne-aloft: {part-of: solemnidad-stance, most: 1, worth: 0.4, modifiers: [{grants: float}]}
  black-god-armor:
    sort: token
    lasts: next-start
    most: 1
    icon: protect
    worth: 1.5
    modifiers:
      - ignores-difficult
      - {grants: immune, if: not attack}
    # Unlike Immunity, this holds under Sunder.
    triggers: [{when: suffering, if: not attack, do: [cancel]}]
  iron-maiden:
    triggers:
      - when: rolled
        order: 5
        may: yes
        do:
          - modify: [{hits: 1}, {least-hits: 1}]
          - gain: penitence
  penitence:
    sort: token
    icon: melee
    worth: 1
    modifiers: [{attack-teeth: stacks}]
    triggers: [{when: attack-ends, do: [remove, {if: hits >= 2, heal: {who: self}}]}]
summons:
  shadow:
    role: summon
    played: yes
    double: yes
    traits:
      one-flesh:
        # Hits meet the shared Protect once, when they reach the summoner.
        mutes: [protect]
        triggers:
          - {when: targeted, order: -1, do: [redirect: owner]}
          - {when: suffering, order: -1, do: [pass-on: owner]}
          - {when: losing-hp, order: -1, do: [pass-on: owner]}
          - {when: healing, order: -1, do: [pass-on: owner]}
          - {when: defeated, who: owner, do: [defeat: self]}
          - {when: defeated, do: [defeat: owner]}
