style: sharpshooter
hp: 7
ready-made:
  name: Kislap
  favours: [brv, brv, spd, pos]
  anting-anting: [explosion-inscriptions, garoda-wingspear, hawks-talon-bangle, naga-coat]
  look: {head: monkeyfolk, dress: dancer, headwear: headband, weapon: sipa, back: tail, skin: "#b98650",
         cloth: "#19a6c8", glow: "#ffe27a"}
traits:
  astral-volley:
    triggers:
      - {when: after-attack, of: ranged, may: yes, do: [summon: {kind: ball, to: targets.around, most: 1}]}
      - when: targeted
        who: summons.is(ball)
        by: self
        of: violence
        if: subject.stacks(ball-momentum) >= 6
        may: yes
        do:
          - cancel
          - true-hits: {count: 2, target: {fighter: all, path: 10, from: subject}}
          - {if: area, defeat: summons.is(ball)}
  bouncing-lightning:
    modifiers: [{origins: terrain(blocking).in-range(attack.range), if: attack.ranged}]
violences:
  lightning-kick:
    do:
      - attack: {reach: melee, element: air, ability: bravery, target: {any: 1}}
      - push: 4
  shooting-star:
    do:
      - attack: {reach: ranged, element: air, ability: bravery, target: {any: 1, range: 5}}
  rope-dart:
    do:
      - attack: {reach: ranged, element: metal, ability: bravery, target: {any: 1, range: 3}}
      - slide: 2
actions:
  axe-kick-the-meteor:
    do:
      - true-hits: {count: 1 + self.stacks(meteor), who: enemies}
      - remove: meteor
techniques:
  ratus-receive:
    name: Ratu's Receive
    do: [gain: receiving-stance]
    upgrades:
      run-up: {name: Run-Up, then: [gain: running-receive]}
  sidereal-setup-style:
    prerequisites: [ratus-receive]
    do:
      - inflict: {status: set-up, target: {fighter: 1, range: 5}}
    upgrades:
      constellation: {change: [inflict: {target: {fighter: 3, burst: 3}}]}
      twin-star:
        then: [{if: count(targets) > 1, choose: {who: targets, count: 1}}, inflict: {status: set-up, stacks: 2}]
  giant-scaring-boast:
    prerequisites: [sidereal-setup-style]
    do:
      - inflict: {status: [res-1, pos-1], one-of: yes, target: {enemy: all, blast: 3}}
    upgrades:
      insult: {then: [inflict: [sunder, provoke]]}
      bellow: {change: [inflict: {target: {enemy: all, blast: 5}}]}
  rolling-thunder:
    prerequisites: [giant-scaring-boast]
    beats: 2
    do: [rush: 2, gain: rolling]
  naga-breaker-straight:
    prerequisites: [rolling-thunder]
    do:
      - attack: {reach: area, element: air, ability: bravery, target: {line: 4}}
    upgrades:
      reincarnated: {change: [attack: {target: {line: 10}}]}
      perfected: {needs: reincarnated, change: [attack: {ability: both}]}
enlightenment:
  meteor-garden:
    passive: never-give-in
    needs: strike >= 2
    do: [gain: {status: meteor, stacks: 2}]
conditions:
  ball-momentum: {name: Momentum, sort: counter, most: 6, icon: air, worth: 0.3, note: at 6 the Ball can be sent flying}
  receiving-stance:
    sort: stance
    lasts: next-end
    modifiers: [{grants: passing-lane, for: allies}]
    triggers: [{when: targeted, of: ranged, may: yes, do: [modify: {defends: 1}, remove]}]
  passing-lane:
    modifiers: [{origins: source.in-range(attack.range), if: attack.ranged}]
  running-receive:
    part-of: receiving-stance
    most: 1
    worth: 0.3
    triggers: [{when: aiming, who: allies, if: attack.origin = self, do: [rush: 2]}]
  set-up:
    name: Set-Up
    sort: mark
    worth: 1
    modifiers: [{defense-teeth: -1}]
    triggers: [{when: struck, order: -1, do: [remove: {stacks: 1}]}]
  rolling:
    name: Rolling Thunder
    sort: boon
    lasts: next-end
    most: 1
    icon: deflect
    worth: 2
    triggers:
      - when: targeted
        by: fighters - self
        of: ranged
        if:
          is: (line-to(attack.origin, subject) + subject.ground - attack.origin.ground).within(1)
          reads: the shot passes through or beside your square
        may: yes
        limit: fulmination
        do:
          - either:
              At a fighter:
                - redirect:
                    target:
                      fighter: 1
                      range: 3
                      where: {is: not it.has(stealth) and (it.close or not it.in(hazy)), reads: is not hidden}
              Into the ground: [cancel]
      - {when: lost, do: [rush: 2]}
  never-give-in:
    triggers: [{when: attack-ends, do: [{if: hits, remove: rally, else: [gain: rally]}]}]
  rally: {sort: counter, icon: melee, worth: 0.5, modifiers: [{attack-teeth: stacks}]}
  meteor:
    name: Meteor Size
    sort: counter
    icon: fire
    worth: 2
    actions: [axe-kick-the-meteor]
    triggers: [{when: strike-starts, do: [gain: meteor]}]
summons:
  ball:
    role: object
    size: 1/2
    art: sipa-ball
    traits:
      always-aloft:
        gist: Nothing breaks it. It gains 1 Momentum each time that it is moved by force
        triggers:
          - {when: suffering, do: [cancel]}
          - {when: forced, if: amount or collided, do: [gain: ball-momentum]}
        modifiers: [{hp-floor: 1}]
