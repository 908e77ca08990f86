style: witch
hp: 6
ready-made:
  name: Parawali Unsa
  favours: [brv, res, spd]
  anting-anting: [gold-eye-necklace, third-eye-gem, sorcerers-talisman, witchs-diadem]
  look:
    {body: lean, head: bamboofolk-bearded, hair: bun, dress: mantle, headwear: scholar-cap, weapon: fan,
     back: sword-halo, skin: "#c99260", cloth: "#f0ead8", accent: "#2f6fb8", glow: "#ffd98a"}
traits:
  god-mantras:
    triggers:
      - when: starts
        do: [gain: {status: [oo-siw-gulurad, oo-kusg-hareya, oo-ara-sigla, oo-mata-mata], one-of: yes}]
  biting-commands:
    triggers:
      - {when: forced, who: fighters - self, by: self, if: amount, limit: fulmination, do: [hits: {who: subject}]}
violences:
  mock:
    do:
      - attack: {reach: ranged, element: air, ability: bravery, target: {any: 1, range: 5}}
      - {if: not targets.in-play, stop: }
      - let: {name: victim, be: targets}
        reads: ""
      - choose: {who: friends, count: 1, as: champion}
      - {if: champion, inflict: {status: provoke, who: {is: victim, reads: the target}, source: champion}}
      - choose: victim
  fast-friends:
    do:
      - inflict: {status: eviscerate, target: {fighter: 1, range: 4}}
  sword:
    do:
      - attack: {reach: ranged, element: fire, ability: bravery, target: {any: 1, range: 3}}
      - inflict: {status: bleed, stacks: 3}
actions:
  step-into-illusion:
    needs: not self.is-granted(cannot-move)
    do:
      - choose: {who: summons.is(illusion), count: 1}
      - swap: targets
techniques:
  butterfly-words-style:
    do:
      - slide: {squares: 2, target: {any: 1, range: 2}}
    upgrades:
      flutter: {change: [slide: {target: {any: 2, range: 3}}]}
      swarm: {needs: flutter, change: [slide: {squares: 1, target: {any: all, range: 3}}]}
  fey-buddha-glossolalia:
    worth: 1.5
    prerequisites: [butterfly-words-style]
    do:
      - inflict: {status: daze, target: {fighter: 1, range: 3}}
    upgrades:
      dazzle: {change: [inflict: {status: stun, target: {fighter: 1, range: 2}}]}
      rapture: {needs: dazzle, change: [inflict: {target: {fighter: all, burst: 1, range: 3}}]}
  ferocity-mantra:
    worth: 1.2
    prerequisites: [fey-buddha-glossolalia]
    do:
      - inflict: {status: [brv-2, fth-2], one-of: yes, target: {fighter: 1, range: 4}}
    upgrades:
      scorn: {instead: [inflict: {status: juggle, target: {fighter: 1, range: 2}}]}
      despair: {needs: scorn, instead: [inflict: {status: unbalance, who: enemies}]}
  hibiscus-laughs-sutra:
    worth: 1.5
    prerequisites: [ferocity-mantra]
    do: [gain: cruel-mockery-stance]
    upgrades:
      flit: {first: [teleport: 1]}
      thorns: {then: [gain: hibiscus-thorns]}
  beyond-royalty-implicature:
    prerequisites: [hibiscus-laughs-sutra]
    do:
      - choose: {target: {fighter: 1, range: 3}}
      - {by: targets, use: {action: inflict-violence, chosen-by: leader}}
    upgrades:
      decree: {beats: 2, change: [choose: {target: {fighter: chosen, range: 4}}]}
enlightenment:
  shatter-haraya:
    passive: haraya
    needs: summons.is(illusion)
    do:
      - gain: shattering
      - each:
          of: summons.is(illusion)
          do: [choose: enemies.adjacent(target), true-hits: 1, inflict: [stun, sunder]]
      - defeat: {who: summons.is(illusion), saying: shatters}
      - remove: shattering
conditions:
  oo-siw-gulurad:
    sort: token
    lasts: next-start
    icon: sunder
    modifiers: [{pos: -1, res: -1, for: fighters.within(2) - self}]
  oo-kusg-hareya:
    sort: token
    lasts: next-start
    icon: shove
    triggers: [{when: starts, who: fighters.within(2) - self, do: [slide: {squares: 1, who: subject}]}]
  oo-ara-sigla:
    sort: token
    lasts: next-start
    icon: undo
    triggers: [{when: rolled, by: enemies.within(2), do: [dice: {reroll: attack, count: 1}]}]
  oo-mata-mata:
    sort: token
    lasts: next-start
    icon: unbalance
    triggers: [{when: ends, who: enemies.adjacent, do: [inflict: {status: unbalance, who: subject, lasts: next-end}]}]
  cruel-mockery-stance:
    sort: stance
    modifiers: [{grants: cannot-target, for: enemies.within(2), if: target != self}]
    triggers:
      - when: attacked
        do:
          - {if: self.has(hibiscus-thorns), inflict: {status: [pos-1, res-1], who: enemies.within(2)}}
          - remove
          - rush: 3
          - choose: {who: allies.in-range(3), count: 1}
          - {by: targets, do: [rush: 3, {may: yes, use: inflict-violence}]}
  hibiscus-thorns:
    part-of: cruel-mockery-stance
    most: 1
    worth: 0.5
    note: the spent Stance inflicts POS-1 and RES-1 on each enemy in burst 2
  haraya:
    actions: [step-into-illusion]
    triggers:
      - when: gained
        who: fighters.in-play
        by: self
        of: bane
        if: {is: subject.around.free and not self.has(shattering), reads: it is not from Shatter Haraya}
        do:
          - if: summons.is(illusion).count >= 3
            do: [choose: {who: summons.is(illusion), count: 1}, defeat: {who: targets, saying: fades}]
            reads: if you have 3 Illusions, one of your choice fades
          - summon: {kind: illusion, to: subject.around, most: 3}
  shattering: {lasts: this-fulmination, worth: 0, note: is shattering them}
summons:
  illusion:
    role: summon
    abilities: {hp: 1}
    traits:
      insubstantial: {note: an Illusion has 1 HP, modifiers: [no-flanking]}
