name: Anting-Anting
traits:
  healers-diadem:
    name: Healer's Diadem
    modifiers:
      - &healers
        grants: healers-set
        if: self.has(healers-diadem) and self.has(healers-cloak) and self.has(healers-sarong)
    triggers: [{when: healing, who: allies, by: self, do: [adjust: 1]}]
  healers-cloak:
    name: Healer's Cloak
    modifiers: [*healers]
    triggers:
      - when: passes
        who: self
        by: allies
        moves: [stride, rush]
        limit: {per: action, each: yes}
        do: [heal: {who: other}]
  healers-sarong:
    name: Healer's Sarong
    modifiers: [*healers]
    triggers: [{when: healed, who: allies, by: self, may: yes, do: [rush: 1]}]

  coral-blades:
    modifiers:
      - &coral
        grants: coral-knight
        if: >-
          self.conditions(coral-blades) + self.conditions(coral-shield) + self.conditions(coral-plate)
          + self.conditions(coral-kupya) + self.conditions(coral-paruka) >= 3
    triggers:
      - when: suffering
        by: self
        of: melee
        rider: yes
        may: yes
        do:
          - let: {name: cuts, be: 0}
          - let: {name: soakings, be: 0}
          - repeat:
              times: hits
              do:
                - either:
                    Bleed:
                      - &one-hit {adjust: "-either(attack.has(overwhelming), 2, 1)"}
                      - let: {name: cuts, be: cuts + 1}
                    Water Vulnerability: [*one-hit, let: {name: soakings, be: soakings + 1}]
                    A Hit after all: []
          - inflict: {status: bleed, stacks: cuts, who: subject}
          - inflict: {status: water-vulnerability, stacks: soakings, who: subject}
        reads: trade any of its Hits for a stack of Bleed or Water Vulnerability each
  coral-shield:
    modifiers: [collides, *coral]
  coral-plate:
    modifiers: [*coral]
    triggers: [{when: staggered, limit: battle, do: [grant: {block: 2}]}]
  coral-kupya:
    immune-to: [daze, stun]
    modifiers: [*coral]
  coral-paruka:
    modifiers: [{grants: ignores-first-hazard, if: of(stride)}, *coral]

  flower-cape:
    modifiers:
      - grants: [conditioned-to-earth, vulnerable-to-fire]
      - &flower {grants: flower-set, if: self.has(flower-cape) and self.has(flower-bracers)}
  flower-bracers:
    modifiers: [{attack-teeth: 1, if: attack.earth}, *flower]

  devil-idol:
    triggers: [{when: forced, if: other != self, do: [hits: {who: other}]}]
  crimson-pudong:
    triggers:
      - {when: defeated, who: fighters, if: not subject.is(summon), do: &hearten [heal: {who: self}]}
      # Most summons leave the battle by being Defeated, at their own word or their maker's.
      - when: defeated
        who: fighters.is(summon)
        if:
          is: subject.is(pet) or other != subject and other != subject.owner
          reads: it is a Pet or was not dismissed
        do: *hearten
  iron-skin-mutya:
    triggers: [{when: battle-starts, do: [gain: {status: protect, stacks: 3}]}]
  wicked-sharp-mutya:
    modifiers: [{true-hits: 1, if: attack.melee and attack.bravery}]
  gold-eye-necklace:
    triggers: [{when: gaining, who: fighters - self, by: self, of: bane, do: [adjust: 1]}]

  naga-javelin:
    modifiers:
      - {range: -2, attack-teeth: 1, if: attack.ranged}
      - &naga
        grants: naga-knight
        if: self.has(naga-javelin) and self.has(naga-gauntlets) and self.has(naga-coat) and self.has(naga-helm)
  naga-gauntlets:
    modifiers: [*naga]
    triggers: [{when: forced, who: enemies, by: self, of: push, limit: fulmination, do: [hits: {who: subject}]}]
  naga-coat:
    modifiers: [{grants: ignores-height, if: of(rush)}, *naga]
  naga-helm:
    modifiers: [{attack-teeth: 1, if: attack.melee and target.has(mark)}, *naga]

  crocodile-tooth:
    triggers: [{when: gained, who: enemies, by: self, of: fray, do: [inflict: {status: deep-fray, who: subject}]}]
  spiraling-dagger:
    modifiers:
      - least-hits: 1
        if: attack.melee and target.close and not attack.resisted
  protective-amulet:
    modifiers: [grants: [conditioned-to-metal, vulnerable-to-water, vulnerable-to-air]]
  lightning-agimat:
    modifiers: [grants: [conditioned-to-air, vulnerable-to-earth]]
  steel-taming:
    modifiers: [pos-against-faith]
  hatred-agimat:
    modifiers: [{grants: provoke, for: enemies.within(2)}]
    triggers:
      - {when: gaining, who: enemies.within(2), of: provoke, if: other != self, do: [cancel]}
      - when: starts
        who: enemies.within(2)
        do: &oust [{if: "not subject.has-from(provoke, self)", remove: {status: provoke, who: subject}}]
      - {when: enters, who: enemies.within(2), moves: [stride, rush, forced], do: *oust}
      - {when: teleported, who: enemies.within(2), do: *oust}
      - when: enters
        moves: [stride, rush, forced]
        do: &oust-all [remove: {status: provoke, who: "enemies.within(2).where(not it.has-from(provoke, self))"}]
      - {when: teleported, do: *oust-all}
  kawaca:
    triggers: [{when: battle-starts, do: [grant: {block: 2}]}]

  garoda-winghelm:
    modifiers:
      - &garoda
        grants: garoda-knight
        if: self.has(garoda-winghelm) and self.has(garoda-wingspear) and self.has(garoda-wingcoat)
    triggers:
      - {when: collides, who: self, by: fighters, do: [cancel]}
      - {when: collides, who: fighters, by: self, do: [cancel]}
  garoda-wingspear:
    modifiers: [{combo-breaker: 1, if: attack.earlier = 1}, *garoda]
  garoda-wingcoat:
    modifiers: [*garoda]
    triggers: [{when: attacked, of: [melee, ranged], may: yes, do: [rush: 1]}]

  godtree-kalasagdako:
    modifiers: [defend-on: 5]
  wicked-panabas:
    modifiers: [explode-on: 10]
  eagle-eye-bracelet:
    triggers:
      - {when: ends, if: self.beats, do: [gain: eagle-eye]}
      - {when: acting, of: [deflect, sword-saint/unsheathe], if: self.beats, do: [gain: eagle-eye]}
  explosion-inscriptions:
    triggers:
      - when: attack-ends
        of: [area, ranged]
        do:
          - gain: explosion-charge
          - if: self.stacks(explosion-charge) >= 3
            do: [true-hits: {who: enemies.adjacent}, remove: explosion-charge]
  sorcerers-talisman:
    name: Sorcerer's Talisman
    triggers: [{when: acted, if: amount >= 2, do: [gain: {status: stability, lasts: next-end}]}]
  witchs-diadem:
    name: Witch's Diadem
    modifiers: [{area: 1, if: attack.area}]
  scale-lamellar:
    triggers: [{when: forced, of: push, do: [grant: {block: 1}]}]
  razor-bracers:
    triggers: [{when: ends, if: enemies.adjacent.count >= 2, do: [hits: {target: {enemy: 1}}]}]
  stingray-shield:
    modifiers: [grants: [conditioned-to-water, vulnerable-to-fire]]

  copper-claws:
    modifiers:
      - &copper
        grants: copper-cat-demon
        if: self.has(copper-claws) and self.has(copper-demon-mask) and self.has(copper-ear-ornaments)
    triggers: [{when: struck, by: self, do: [inflict: {status: bleed, stacks: teeth(9)}]}]
  copper-demon-mask:
    modifiers: [*copper]
    triggers: [{when: forced, who: fighters - self, by: self, limit: fulmination, do: [true-hits: {who: subject}]}]
  copper-ear-ornaments:
    modifiers: [*copper]
    triggers: [{when: targeted, if: self.flanked, do: [gain: spd+1]}]

  fireblood-mutya:
    modifiers: [grants: [conditioned-to-fire, vulnerable-to-water]]
  gan-idol:
    modifiers: [grants: [conditioned-to-earth, vulnerable-to-metal]]

  alampay-makinaadmanon:
    replaces: {surge: sages-surge}
    modifiers:
      - &concordance
        grants: path-of-concordance
        if: self.has(alampay-makinaadmanon) and self.has(kerisgala) and self.has(dukha-paruka)
  kerisgala:
    modifiers: [{difficult: around.close, for: enemies}, *concordance]
  dukha-paruka:
    modifiers: [{grants: ignores-dangerous, if: of(stride)}, *concordance]

  third-eye-gem:
    modifiers:
      - true-hits: 1
        if: attack.faith and strike >= 3 and not (attack.melee and attack.both and self.has(wicked-sharp-mutya))
  hawks-talon-bangle:
    name: Hawk's Talon Bangle
    modifiers: [{range: 2, if: attack.ranged}]
  interlinked-gold-chain:
    modifiers: [res-against-bravery]
  raiding-rope:
    triggers:
      - when: moving
        moves: rush
        may: yes
        do:
          - cancel
          - choose: {who: self.burst(2), count: 1, as: hook}
          - choose:
              who:
                is: hook.burst(2).beyond(1, hook).on-leash.where(it.free or it.on(fighters - self))
                reads: free or occupied square 2 away from the hook
              count: 1
              as: landing
          - push: {who: fighters.on(landing)}
          - rush: {squares: 4, to: landing, with: [ignores-terrain, passes-enemies, passes-objects], must: yes}
            reads: swing over everything to the landing if it is now free
  balyan-vajra-bell:
    name: Balyan Vajra-Bell
    triggers: [{when: healed, who: fighters, by: self, do: [remove: bell-heard, gain: ringing-bell]}]
  bulawan-ear-ornaments:
    triggers:
      - when: targeted
        who: fighters.staggered
        by: self
        of: melee
        rider: yes
        order: 9
        do: [true-hits: {who: subject}]
  bulawan-robe:
    triggers: [{when: battle-starts, do: [gain: {status: stability, stacks: 2}]}]
  butterfly-pewter-staff:
    triggers: [{when: ends, if: allies.adjacent, do: [heal: {who: allies.adjacent}]}]
  stone-geni-idol:
    triggers: [{when: struck, by: self, do: [inflict: {status: fray, stacks: teeth(8)}]}]
  peakflower-diadem:
    modifiers: [grants: [conditioned-to-air, vulnerable-to-earth]]
  vairakav-war-attire:
    triggers: [{when: arrives, do: [set-hp: {full: self.max-hp + 2, to: self.hp + 2, who: self}]}]
  naga-maw-periapt:
    triggers: [{when: arrives, do: [gain: open-maw]}]
  parrying-palisay:
    triggers: [{when: acted, of: deflect, do: [grant: {defends: 1}]}]
  pestilent-knife:
    triggers: [{when: struck, by: self, do: [inflict: {status: pestilence, stacks: teeth(10)}]}]

actions:
  wear-garoda-wings:
    limit: battle
    do:
      - gain: {status: garoda-flight, stacks: 3}
      - worth: either(enemies.adjacent.count >= 2 or enemies.nearest.elevation > self.elevation + 1, 3, 0)
  # One who is hemmed in has no Stride to turn into a teleport.
  take-wing:
    needs: not self.is-granted(cannot-move)
    do: [teleport: self.spd]
  sages-surge:
    name: Sage's Surge
    limit: {per: battle, times: 2}
    do:
      - heal: {amount: self.max-hp / 4, who: self}
      - gain: surging

conditions:
  # The set bonuses. Every piece grants its set's, and it counts once.
  healers-set:
    name: Healer's Set
    sort: item
    triggers:
      - {when: hurt, who: everything - self, by: self, if: active = self, do: [gain: drew-blood]}
      - {when: ends, order: 9, if: not self.has(drew-blood), do: [heal: {amount: 2, who: self}]}
  coral-knight:
    sort: item
    modifiers: [grants: [conditioned-to-water, ignores-water]]
    triggers: [{when: struck, by: self, of: water, do: [true-hits]}]
  flower-set:
    sort: item
    modifiers: [{grants: [ignores-difficult, ignores-dangerous], immunity: yes}]
  naga-knight:
    sort: item
    modifiers: [{brv: 2, if: self.flanked}]
  garoda-knight:
    sort: item
    actions: [wear-garoda-wings]
  copper-cat-demon:
    sort: item
    modifiers: [{grants: ignores-height, if: active = self and not of(forced)}, unhurt-by-falls]
  path-of-concordance:
    name: Path of Concordance
    sort: item
    triggers: [{when: arrives, do: [{gain: concord, reads: the first attack against you scores no Hits}]}]

  garoda-flight:
    sort: boon
    icon: flying
    worth: 0.6
    actions: [take-wing]
    triggers:
      - when: moving
        moves: [stride, rush]
        may: yes
        do: &fly [cancel, teleport: amount]
      - {when: being-forced, may: yes, do: *fly}
  pestilence:
    sort: bane
    icon: skull
    modifiers: [defense-teeth: -1]
    triggers:
      - {when: healing, do: [cancel]}
      - {when: gaining, of: ability-bonus, do: [cancel]}
  explosion-charge: {sort: counter, icon: area, worth: 0.2}
  eagle-eye:
    sort: token
    most: 1
    icon: ranged
    until: {when: attack-ends, of: ranged}
    modifiers: [{attack-teeth: 1, grants: sharpness, if: attack.ranged}]
  ringing-bell:
    sort: token
    most: 1
    icon: melee
    worth: 1.2
    until: {when: attack-ends, if: self.has(bell-heard)}
    modifiers: [attack-teeth: 2]
    triggers: [{when: attacking, order: 9, do: [gain: bell-heard]}]
  bell-heard: {part-of: ringing-bell, most: 1, worth: 0, note: has begun it since the healing}
  deep-fray:
    part-of: fray
    most: 1
    worth: 0.8
    harmful: yes
    until: {when: gained, of: fray, who: self, by: fighters - source}
    triggers: [{when: lost, of: fray, do: [true-hits: {who: self}]}]
  drew-blood: {lasts: this-fulmination, most: 1, worth: 0, note: has dealt damage in this Fulmination}
  concord:
    most: 1
    until: struck
    modifiers: [{most-hits: 0, incoming: yes, if: self.has(path-of-concordance)}]
  open-maw:
    most: 1
    until: {when: attack-ends, of: faith}
    modifiers: [{grants: sharpness, if: attack.faith and self.has(naga-maw-periapt)}]
