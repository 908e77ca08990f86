conditions:
  float: {sort: boon, worth: 0.4, modifiers: [floats]}
  protect: {sort: boon, worth: 1.2, modifiers: [{protection: 1}]}
  regen:
    sort: boon
    triggers: [{when: starts, order: -2, do: [heal: {who: self}]}]
  stealth:
    sort: boon
    lasts: stacks
    modifiers:
      - grants: cannot-target
        incoming: yes
        if: (attack.melee or attack.ranged) and not attacker.is-granted(ignores-stealth)
    until: [hurt, {when: hurt, by: self, of: attack}, {when: attack-ends, if: damage}]
  stability: {sort: boon, worth: 0.4, modifiers: [stands-firm]}

  bleed:
    sort: bane
    triggers: [{when: starts, order: -1, do: [true-hits: {count: stacks, who: self}]}]
  daze:
    sort: bane
    bars: [flying]
    modifiers: [{grants: cannot-target, if: not target.close}]
    triggers: [{when: gained, of: daze, do: [remove: stance]}]
  eviscerate: {sort: bane, worth: 0.7, modifiers: [{lost-defends: 1}]}
  fray:
    sort: bane
    triggers:
      - {when: ends, do: [true-hits: {count: "stacks * either(weather(sun-scorn), 2, 1)", who: self}]}
  juggle: {sort: bane, bars: [stance, flying], modifiers: [no-pos]}
  provoke:
    sort: bane
    worth: 0.6
    modifiers: [{must-target: source, leashed-to: source, if: not self.is-granted(ignores-provoke)}]
  slow: {sort: bane, worth: 0.5, modifiers: [goes-last]}
  stop: {sort: bane, modifiers: [cannot-move]}
  sunder: {sort: bane, worth: 1.5, modifiers: [{grants: [no-pos, no-res, no-conditioning, no-immunity]}]}
  stun: {sort: bane, worth: 1.2, bars: [flying], modifiers: [{beats: -1}]}
  unbalance:
    sort: bane
    bars: [stance, flying]
    modifiers: [{lost-hits: 1, grants: no-flanking}]

  burn:
    sort: bane
    worth: 1.5
    triggers:
      - {when: starts, order: -1, do: [set-hp: {lose: 1, who: self}]}
      - {when: ends, do: [set-hp: {lose: 1, who: self}]}
  flying:
    sort: boon
    modifiers:
      - flies
      - {grants: vantage, if: attack.ranged}
      - {grants: dullness, incoming: yes, if: attack.melee}
  diving:
    name: Dive
    sort: boon
    icon: dive
    worth: 0.5
    modifiers: [{pos: 1, res: 1}]
    triggers: [{when: lost, do: [rush: 2]}]
  icebound: {lasts: stacks, part-of: stop}

  fire-vulnerability: {sort: modifier, harmful: yes, icon: fire, worth: 0.5, modifiers: [vulnerable-to-fire]}
  water-vulnerability: {sort: modifier, harmful: yes, icon: water, worth: 0.5, modifiers: [vulnerable-to-water]}
  air-vulnerability: {sort: modifier, harmful: yes, icon: air, worth: 0.5, modifiers: [vulnerable-to-air]}
  metal-vulnerability: {sort: modifier, harmful: yes, icon: metal, worth: 0.5, modifiers: [vulnerable-to-metal]}
  earth-vulnerability: {sort: modifier, harmful: yes, icon: earth, worth: 0.5, modifiers: [vulnerable-to-earth]}
  fire-conditioning: {sort: modifier, icon: fire, worth: 0.3, modifiers: [conditioned-to-fire]}
  water-conditioning: {sort: modifier, icon: water, worth: 0.3, modifiers: [conditioned-to-water]}
  air-conditioning: {sort: modifier, icon: air, worth: 0.3, modifiers: [conditioned-to-air]}
  metal-conditioning: {sort: modifier, icon: metal, worth: 0.3, modifiers: [conditioned-to-metal]}
  earth-conditioning: {sort: modifier, icon: earth, worth: 0.3, modifiers: [conditioned-to-earth]}

  # Stand-ins, which `inflict` turns into a real condition.
  vulnerability: {name: vulnerability to that element, sort: modifier, harmful: yes}
  conditioning: {name: conditioning to that element, sort: modifier}
  that: {name: the same}

  # Gifts for one attack, which many entries give.
  extra-tooth:
    name: +1d
    sort: token
    worth: 0.6
    icon: melee
    until: attack-ends
    modifiers: [{attack-teeth: stacks}]
  lost-tooth:
    name: -1d
    sort: token
    harmful: yes
    worth: 0.6
    icon: melee
    until: attack-ends
    modifiers: [{attack-teeth: -stacks}]
  extra-hit: {name: +1 Hit, sort: token, icon: melee, until: attack-ends, modifiers: [{hits: stacks}]}
  next-sharp: {name: Sharpness, sort: token, most: 1, worth: 0.6, until: attack-ends, modifiers: [sharpness]}
  next-skewering: {name: Skewering, sort: token, most: 1, worth: 0.7, until: attack-ends, modifiers: [skewering]}
  next-overwhelming:
    {name: Overwhelming, sort: token, most: 1, worth: 1.8, until: attack-ends, modifiers: [overwhelming]}
  extra-beat: {name: +1 Beat, sort: token, icon: beat, worth: 1.5, lasts: next-end, modifiers: [{beats: stacks}]}
  marked: {sort: mark, worth: 0.5, note: other rules look for it}
