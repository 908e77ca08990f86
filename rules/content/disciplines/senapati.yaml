style: medium
hp: 9
ready-made:
  name: Lakandiwa
  favours: [brv, pos, spd, res]
  anting-anting: [bulawan-robe, butterfly-pewter-staff, steel-taming, kawaca]
  look: {head: bamboofolk-bearded, dress: lamellar, headwear: spired-helm, weapon: barong, shield: gong, back: banner,
         skin: "#b0713f", cloth: "#1c6fb0", accent: "#f4ecd4"}
traits:
  conquering-kings-teachings:
    name: Conquering King's Teachings
    actions: [take-command]
    triggers: [{when: battle-starts, do: [gain: {status: command, stacks: 2}]}]
  sound-the-gongs-of-war:
    actions: [sound-the-gongs]
violences:
  blow-the-horns:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - rush: {squares: 1, target: {ally: 1, range: sight}}
  burning-hearts-assault:
    do:
      - attack: {reach: ranged, element: fire, ability: bravery, target: {any: 1, range: 3}}
      - inflict: singled-out
  rajaraya-palm:
    do:
      - choose: {target: {fighter: 1, range: 3}}
      - gain: measured-palm
        reads: ""
      - push: 1
      - remove: measured-palm
        reads: an ally in its way suffers no Hit
actions:
  take-command:
    needs: self.stacks(command) < 5
    do: [gain: command]
  sound-the-gongs:
    do:
      - choose: {target: {ally: 1, range: 3}}
      - {by: targets, use: inflict-violence}
  generals-crown:
    name: General's Crown
    beats: 0
    anytime: yes
    do:
      - choose: {target: {ally: 1, range: 2}}
      - {if: targets, do: [&order {spend: {status: command, most: any}}, heal: spent + 1]}
  bravuras-sword:
    name: Bravura's Sword
    beats: 0
    anytime: yes
    do:
      - &ally {choose: {target: {ally: 1, range: 3}}}
      - {if: targets, do: [*order, inflict: {status: bravura, stacks: spent}]}
  mavericks-shield:
    name: Maverick's Shield
    beats: 0
    anytime: yes
    do:
      - *ally
      - {if: targets, do: [*order, inflict: {status: maverick, stacks: spent}]}
  charging-lancer:
    beats: 0
    anytime: yes
    do:
      - *ally
      - {if: targets, do: [*order, rush: {squares: spent, who: targets}]}
techniques:
  blade-chief-command:
    do:
      - inflict: {status: brv+2, target: {friend: 1, range: 3}}
    upgrades:
      vanguard: {instead: [inflict: {status: brv+2, who: friends.within(2)}]}
      whole-host: {needs: vanguard, instead: [inflict: {status: brv+2, who: friends}]}
  lightning-lord-style:
    prerequisites: [blade-chief-command]
    do:
      - rush: {squares: 2, target: {ally: 1, range: 3}}
    upgrades:
      pincer:
        instead:
          - *ally
          - rush: {squares: 4, with: passes-enemies}
          - let: {name: first-crossed, be: passed}
            reads: ""
          - {if: not targets, stop: }
          - rush: {squares: 4, with: passes-enemies, who: targets}
          - choose: {who: {is: enemies.among(passed).among(first-crossed), reads: enemy that you both moved through}}
          - true-hits: 1
          - inflict: unbalance
  laksaman-whetstone:
    prerequisites: [lightning-lord-style]
    do: [gain: laksaman-stance]
    upgrades:
      hone: {then: [inflict: {status: next-sharp, who: allies.adjacent}]}
  panglima-palms:
    prerequisites: [laksaman-whetstone]
    do:
      - push: {squares: 3, target: {any: 1}}
      - inflict: burning-sigil
    upgrades:
      anvil: {then: [{if: struck.among(allies), inflict: stun}]}
  thunderbolt-spear-pamaagi:
    prerequisites: [panglima-palms]
    beats: 2
    do:
      - use: inflict-violence
      - {by: allies.seen, use: inflict-violence}
    upgrades:
      advance:
        instead:
          - rush: 1
          - use: inflict-violence
          - {by: allies.seen, do: [rush: 1, use: inflict-violence]}
enlightenment:
  king:
    passive: kingly-reach
    needs: strike >= 2
    do: [grant: {thunderbolts: 5, who: allies}]
conditions:
  command:
    sort: counter
    most: 5
    icon: flag
    worth: 0.7
    actions: [generals-crown, bravuras-sword, mavericks-shield, charging-lancer]
    modifiers: [{grants: [timely-crown, timely-sword, timely-shield, timely-lancer]}]
  timely-crown:
    name: General's Crown
    triggers:
      - when: suffering
        who: allies.in-range(2)
        if: subject.felled-by(amount) and not subject.unhurt
        may: yes
        do: [*order, heal: {amount: spent + 1, who: subject}]
  timely-lancer:
    name: Charging Lancer
    triggers:
      - when: targeted
        who: allies.in-range(3)
        may: yes
        do: [*order, rush: {squares: spent, who: subject}, {if: not subject.in-attack-reach, cancel: }]
  timely-sword:
    name: Bravura's Sword
    triggers:
      - when: attacking
        who: allies.in-range(3)
        of: bravery
        may: yes
        do: [*order, inflict: {status: bravura, stacks: spent, who: subject}]
  timely-shield:
    name: Maverick's Shield
    triggers:
      - when: targeted
        who: allies.in-range(3)
        if: attack.bravery or subject.is-granted(pos-against-faith)
        may: yes
        do: [*order, inflict: {status: maverick, stacks: spent, who: subject}]
  bravura: {sort: token, icon: melee, worth: 0.5, until: attack-ends, modifiers: [{brv: stacks, if: attack}]}
  maverick: {sort: token, icon: defend, worth: 0.3, until: struck, modifiers: [{pos: stacks, if: attack}]}
  singled-out:
    sort: token
    harmful: yes
    icon: fire
    worth: 0.5
    until: struck
    modifiers: [{attack-teeth: stacks, incoming: yes}]
  measured-palm:
    note: the push does no harm to an ally in its way
    worth: 0
    modifiers: [{grants: unhurt-by-collisions, for: allies, if: it != subject}]
  laksaman-stance:
    sort: stance
    lasts: next-end
    worth: 1.2
    modifiers: [{grants: laksaman-counter}]
    triggers: [{when: attacked, order: -1, may: yes, do: [rush: {squares: 2, target: {ally: 2, range: sight}}]}]
  laksaman-counter:
    triggers:
      - when: attacked
        may: yes
        do:
          - remove: laksaman-stance
          - push: {squares: 3, who: attacker}
          - let: {name: ground-given, be: vacated + trail}
            reads: ""
          - rush: {squares: ground-given.farthest.distance, to: ground-given}
            reads: Rush after it, onto any square that it left
  burning-sigil:
    sort: token
    harmful: yes
    most: 1
    icon: mark
    worth: 1.5
    until: struck
    modifiers: [{grants: overwhelming, incoming: yes}]
  kingly-reach:
    modifiers: [{adjacency: 1}]
