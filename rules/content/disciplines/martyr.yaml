style: raider
hp: 8
ready-made:
  name: Ulay Bulan
  favours: [fth, brv, spd]
  anting-anting: [vairakav-war-attire, razor-bracers, crimson-pudong, spiraling-dagger]
  look:
    {body: broad, head: bamboofolk-bearded, dress: wrap-jacket, headwear: turban, weapon: panabas, back: moon-halo,
     skin: "#ad7044", cloth: "#f3f0e6", accent: "#cfe0f2", glow: "#dcecff"}
traits:
  death-trance:
    actions: [mortify]
    modifiers:
      - {grants: lunar-fury, if: not self.has(becalmed)}
      - {grants: rising-beat, if: strike >= 2 and not self.has(becalmed)}
      - {grants: glory-to-god, if: strike >= 3 and not self.has(becalmed)}
      - {grants: ritual-offering, if: strike >= 4 and not self.has(becalmed)}
      - {grants: berserk, if: strike >= 5 and not self.has(becalmed)}
    triggers:
      - {when: losing-hp, order: 9, do: [gain: bloodied, remove: becalmed]}
      - {when: strike-ends, if: not self.has(bloodied), do: [gain: becalmed]}
  whet-the-body:
    triggers: [{when: attacked, of: bravery, limit: fulmination, do: [gain: fth+2]}]
violences:
  holy-berserk:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {any: 1}, with: skewering}
      - gain: [pos-1, res-1]
  overwhelming-force:
    do:
      - push: {squares: 4, target: {any: 1, range: close}}
      - inflict: unbalance
  purification:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {any: 1}}
      - grant: {block: 1}
actions:
  mortify:
    do: [hits: {who: self}]
  recall-weapon:
    worth: 0.5
    do:
      - choose: {who: summons.is(thrown-weapon).within(3).nearest, as: blade}
        reads: choose your nearest Thrown Weapon in burst 3
      - rush: {squares: 6, who: blade, with: flies, to: self.around}
        reads: it flies back to you
      - hits: {who: passed.among(enemies)}
      - defeat: {who: blade, saying: is caught}
        reads: catch it
techniques:
  faith-unending:
    do: [gain: anointed]
    upgrades:
      share: {then: [inflict: {status: anointed, target: {ally: 1}}]}
      overpower: {then: [gain: overpowering]}
  crescent-cleaving-the-earth:
    prerequisites: [faith-unending]
    also: [recall-weapon]
    do:
      - attack: {reach: area, element: earth, ability: bravery, target: {line: 4}}
      - if: targets
        summon: {kind: thrown-weapon, to: targets.last.around}
        else: [summon: {kind: thrown-weapon, to: area.last}]
  indomitable-pamaagi:
    prerequisites: [crescent-cleaving-the-earth]
    do: [gain: indomitable-stance]
    upgrades:
      shrug-off: {first: [remove: {status: bane, pick: 1}]}
      defiance: {then: [gain: defiance]}
  juru-pakal:
    prerequisites: [indomitable-pamaagi]
    do:
      - attack:
          reach: melee
          element: fire
          ability: faith
          target: {any: 1}
          modifiers: [{attack-teeth: target.conditions(bane)}]
    upgrades:
      judgement: {change: [attack: {modifiers: [{attack-teeth: target.conditions(status)}]}]}
      absolution: {then: [remove: {status: status, pick: chosen, who: targets}, heal: {amount: 2, who: self}]}
  holy-wrath-amok:
    prerequisites: [juru-pakal]
    needs: self.hp >= 1
    do:
      - set-hp: {lose: 1, who: self}
      - {if: not self.in-play, stop: , reads: ""}
      - rush: 1
      - attack: {reach: melee, element: fire, ability: faith, target: {any: 1}, with: overwhelming}
    upgrades:
      sweep: {change: [attack: {target: {blast: 3}}]}
      raze:
        then:
          - defeat: objects.adjacent
          - terrain:
              who: {is: self.ring(1) + self.around, reads: square next to you}
              remove:
                [blocking, hindering, difficult, dangerous, slope, cover, flammable, tall-grass, burning, hazy, water,
                 swimmable, frozen]
          - wall: {who: self, remove: yes}
enlightenment:
  glory-in-striving:
    passive: striving-wounds
    needs: strike >= 5 and self.staggered
    do: [gain: ritual-death]
conditions:
  bloodied: {lasts: this-strike, most: 1, worth: 0, note: has lost HP in this Strike}
  becalmed:
    sort: token
    harmful: yes
    most: 1
    worth: 2
    icon: slow
    note: the Death Trance gives nothing until you lose HP
    triggers: [{when: lost, if: not self.has(bloodied), do: [gain: becalmed], reads: ""}]
  lunar-fury:
    triggers:
      - {when: defeated, who: enemies, by: self, do: [gain: fury]}
      - when: after-attack
        if: self.has(fury)
        do: &rage
          - repeat:
              times: 20
              do:
                - spend: fury
                - {may: yes, do: [rush: 2, use: {action: inflict-violence, with: no-combo-breaker}]}
      - {when: defeated, who: enemies, by: self, if: not attack, order: 1, do: *rage}
  fury: {sort: counter, lasts: this-fulmination, worth: 0, icon: melee, note: one use of Lunar Fury}
  rising-beat: {modifiers: [{combo-breaker: 1}]}
  glory-to-god: {modifiers: [{brv: 2, fth: 2, grants: [no-pos, no-res]}]}
  ritual-offering:
    modifiers: [regen]
    triggers: [{when: falling, do: [cancel, gain: offered]}]
  offered:
    sort: token
    most: 1
    icon: skull
    triggers:
      - {when: falling, do: [cancel]}
      - {when: battle-ends, do: &die [defeat: {who: self, for-good: yes}]}
  berserk:
    triggers:
      - when: attacked
        who: self
        by: enemies
        do:
          - roll:
              die: 10
              count:
                is: either(attack.bravery, self.brv, 0) + either(attack.faith, self.fth, 0)
                reads: your own score in the attack's Abilities
          - hits: {count: dice(6) + dice(10), who: attacker}
  anointed:
    sort: token
    worth: 0.6
    icon: melee
    until: {when: attack-ends, of: melee}
    modifiers: [{attack-teeth: stacks, if: attack.melee}]
  overpowering:
    sort: token
    most: 1
    worth: 1.5
    icon: earth
    triggers:
      - when: attack-ends
        do:
          - remove
          - repeat:
              times: low-teeth(5)
              do:
                - either:
                    Strike: [hits: {target: {any: 1}}]
                    Break ground: [terrain: {add: difficult, target: {square: 1, where: not it.on(self)}}]
  indomitable-stance:
    sort: stance
    lasts: next-end
    modifiers: [stability, shuns-auras]
    triggers: [{when: gaining, of: bane, do: [cancel]}]
  defiance:
    part-of: indomitable-stance
    most: 1
    worth: 0.5
    triggers:
      - when: gaining
        of: bane
        order: -1
        may: yes
        do: [cancel, remove: indomitable-stance, gain: defiant]
  # It can come in the middle of the Martyr's attack, whose end would take a `next-overwhelming` away unused.
  defiant:
    sort: token
    most: 1
    icon: melee
    worth: 1.8
    triggers: [{when: attacking, do: [modify: overwhelming, remove]}]
  striving-wounds:
    modifiers: [{double-on: 9, if: attack.melee and self.staggered}]
  ritual-death:
    sort: token
    most: 1
    worth: 3
    icon: enlightenment
    triggers:
      - {when: starts, do: [grant: {beats: 1}]}
      - {when: downed, do: *die}
summons:
  thrown-weapon: {role: object, art: thrown-weapon}
