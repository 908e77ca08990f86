style: raider
hp: 8
ready-made:
  name: Sam'baha
  favours: [brv, spd, pos]
  anting-anting: [wicked-sharp-mutya, copper-claws, copper-demon-mask, copper-ear-ornaments]
  look: {head: bamboofolk-fierce, hair: long, dress: bahag, headwear: putong, weapon: kampilan, shield: taming, skin: "#c58852", cloth: "#149aa0", ink: "#1d2745"}
traits:
  bloodlust:
    triggers:
      - {when: moved, if: amount >= 3, do: [gain: lust]}
      - {when: moved, if: not speed-left, do: [gain: full-tilt]}
  wave-dancer:
    triggers: [{when: attacked, may: yes, do: [rush: 1]}]
violences:
  multistrike:
    do:
      - attack: {reach: melee, element: water, ability: bravery, target: {any: 1}}
  open-up:
    needs: fighters.within(2) - self
    do:
      - choose: {target: {fighter: 1, burst: 2}}
      - {if: target.adjacent, inflict: unbalance, else: [pull: 1]}
  thundering-stomp:
    do:
      - rush: 1
      - inflict: {status: juggle, target: {fighter: 1}}
techniques:
  bleeding-steel-monsoon:
    do:
      - rush: 1
      - use: inflict-violence
    upgrades:
      whirlwind:
        drop: use
        then:
          - attack: {reach: area, element: metal, ability: bravery, target: {any: chosen, burst: 1}}
      surge-forward: {change: [rush: 3]}
  sea-demon-fire-pamaagi:
    prerequisites: [bleeding-steel-monsoon]
    do: [gain: demon-flame-stance]
    upgrades:
      swift: {then: [gain: demon-speed]}
      fierce: {then: [gain: demon-fury]}
  live-hand:
    prerequisites: [sea-demon-fire-pamaagi]
    do: [gain: live-hand-token]
    upgrades:
      dart: {then: [rush: 2]}
      share: {beats: 2, then: [inflict: {status: live-hand-token, target: {ally: 1}}]}
  sinawali-anyo:
    prerequisites: [live-hand]
    do:
      - rush: {squares: 5, straight: yes, with: passes-enemies, through: [{if: target.among(enemies), hits: 1}]}
    upgrades:
      weave: {change: [rush: {straight: no}]}
      thrice:
        change:
          - rush:
              again: yes
              through:
                - if: target.among(enemies) and target.stacks(cut) < 3
                  do: [hits: 1, inflict: cut]
                  reads: inflict 1 Hit on it if it is an enemy (at most 3 each)
        then: [{remove: {status: cut, who: enemies}, reads: ""}]
  giant-slaying-sundang:
    name: Giant-Slaying Sundang
    prerequisites: [sinawali-anyo]
    do:
      - attack:
          reach: melee
          element: metal
          ability: bravery
          target:
            any: 1
            where: {is: it.close or it.elevation > self.elevation, reads: it is either close or higher than you}
          modifiers:
            - {attack-teeth: 1, if: target.hp > self.hp}
            - {attack-teeth: 1, if: target.has(unbalance) or target.has(juggle)}
            - {attack-teeth: 1, if: target.has(slow) or target.has(stop)}
            - {attack-teeth: 1, if: target.elevation > self.elevation}
enlightenment:
  seize-heavens-thunderclaps:
    name: Seize Heaven's Thunderclaps
    prerequisites: [giant-slaying-sundang]
    passive: momentum
    beats: 3
    needs: strike >= 4
    do:
      - hits: {count: 2, who: fighters - self}
      - teleport: {to: enemies.around}
conditions:
  lust:
    name: Bloodlust
    sort: counter
    most: 6
    icon: bleed
    worth: 0.5
    modifiers:
      - {grants: skewering, if: stacks >= 2 and target.close}
      - {spd: 1, if: stacks >= 3}
      - {combo-breaker: 1, if: stacks >= 4 and attack.earlier = 1}
      - {grants: overwhelming, if: stacks >= 5 and attack.melee}
    triggers:
      - {when: struck, if: hits, do: [remove: {stacks: 1}]}
      # A Stride is paid for before it earns its Bloodlust.
      - when: acting
        of: stride
        if: stacks >= 5 and amount
        do: &overreach [gain: {status: eviscerate, stacks: amount}]
      - {when: acted, if: stacks >= 5 and amount and not (of(attack) or of(stride)), do: *overreach}
      - {when: ends, if: stacks >= 3 and not self.has(full-tilt), do: [true-hits: {who: self}]}
      - when: ends
        if: stacks = 6
        do:
          - {may: yes, do: [rush: 2, use: {action: inflict-violence, with: no-combo-breaker}]}
          - remove
  full-tilt: {lasts: this-fulmination, most: 1, note: has used all of a Stride}
  demon-flame-stance:
    sort: stance
    worth: 2.5
    triggers:
      - when: attacking
        of: melee
        may: yes
        do:
          - modify: skewering
          - {if: self.has(demon-fury), modify: overwhelming}
          - gain: demon-fire
          - remove
  demon-speed: {part-of: demon-flame-stance, worth: 0.3, modifiers: [{spd: 2}]}
  demon-fury: {part-of: demon-flame-stance, worth: 1.5, note: the Stance's attack has Overwhelming too}
  demon-fire:
    worth: 3
    # An attack that comes to nothing has no end of its own.
    until: [attack-ends, acted]
    triggers: [{when: struck, by: self, do: [inflict: {status: fray, stacks: 3}]}]
  live-hand-token:
    sort: token
    triggers:
      - when: targeted
        if: attack.melee and attack.bravery
        may: yes
        do:
          - spend
          - choose: {who: attacker + fighters.adjacent.adjacent(attacker).where(not it.has(stealth)), count: 1}
          - redirect
        reads: spend a Live Hand Token to turn the attack on the attacker, or on a fighter adjacent to you both
  cut: {lasts: this-fulmination, harmful: yes, worth: 0, note: counts the cuts of one Rush}
  momentum:
    triggers: [{when: moved, moves: [stride, rush], if: amount >= 4, do: [gain: brv+1]}]
