style: witch
hp: 6
ready-made:
  name: Panday Baga
  favours: [brv, brv, pos, res]
  anting-anting: [kawaca, naga-gauntlets, scale-lamellar, stone-geni-idol]
  look: {body: broad, head: bamboofolk-fierce, hair: bun, dress: apron, headwear: kerchief, weapon: maul, back: basket,
         skin: "#9d6238", eyes: "#d63fa4", cloth: "#2b6f8f"}
traits:
  wield-the-hammer:
    actions: [quick-craft]
  war-crafting:
    modifiers:
      - grants: [fortification, repulsion, lissome-pneumatics, fire-billows-form, mystic-prasad-fabrication]
        if: self.has(materiel)
    triggers:
      - when: battle-starts
        do: [summon: {kind: materiel-pile, count: 3, to: squares.free.beyond(3) - objects.ground}]
      - when: strike-starts
        do: [summon: {kind: materiel-pile, to: squares.free.beyond(2) - objects.ground}]
      - when: targeted
        by: self
        who: enemies.has(materiel)
        do: [spend: {status: materiel, from: subject}, gain: materiel]
violences:
  siwas-hand:
    name: Siwa's Hand
    worth: 0.5
    do:
      - choose:
          target:
            square: 1
            where: {is: not it.in(chasm) and (it.free or not it.in(dangerous)), reads: it can be worsened}
      - if: target.in(hindering)
        terrain: {remove: hindering, add: chasm}
        reads: worsen it one step, from plain ground to difficult, dangerous, hindering (if it is free) and then a chasm
      - {if: target.in(dangerous), terrain: {remove: [dangerous, difficult], add: hindering}, reads: ""}
      - {if: target.in(difficult), terrain: {remove: difficult, add: dangerous}, reads: ""}
      - {if: not (target.in(chasm) or target.in(hindering) or target.in(dangerous)), terrain: difficult, reads: ""}
  brahmas-fist:
    name: Brahma's Fist
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
      - push: 3
  siwas-trident:
    name: Siwa's Trident
    do:
      - attack: {reach: area, element: metal, ability: bravery, target: {any: chosen, line: 2}}
      - inflict: {status: juggle, who: {is: targets.on(area.farthest.beyond(1)), reads: target on the far square}}
actions:
  quick-craft:
    worth: 0.4
    do: [elevate: {by: 1, target: {square: 1}}]
  hand-over-materiel:
    do:
      - choose: {target: {ally: 1, where: it.has(war-crafting)}}
      - {if: targets, do: [spend: materiel, inflict: materiel]}
  stand-up:
    do: [remove: knocked-down]
  godbody-quake:
    beats: 2
    do: [choose: enemies.adjacent, hits: 1, inflict: stun]
techniques:
  hammer-shatters-earth:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}, modifiers: [{attack-teeth: -1}]}
      - inflict: knocked-down
    upgrades:
      shockwave: {change: [attack: {target: {any: chosen, blast: 3}}]}
      send-flying: {then: [push: 3]}
  wall-crafting-technique:
    prerequisites: [hammer-shatters-earth]
    do: [wall: self]
    upgrades:
      palisade: {change: [wall: {count: 5}]}
  gilded-kinnara:
    prerequisites: [wall-crafting-technique]
    worth: 1
    do: [summon: kinnara]
    upgrades:
      gild: {change: [summon: {hp: 8}]}
      hurl: {change: [summon: {to: range(3)}]}
  guardian-lion:
    prerequisites: [gilded-kinnara]
    worth: 1.2
    do: [summon: stone-lion]
    upgrades:
      animate: {then: [inflict: {status: prowling, who: summons.is(guardian-lion)}]}
      roar: {then: [inflict: {status: roaring, who: summons.is(guardian-lion)}]}
  jade-naga:
    prerequisites: [gilded-kinnara]
    beats: 2
    worth: 1.5
    do:
      - choose: {target: {square: all, path: 4}, as: coils}
      - let: {name: older-works, be: summons}
        reads: ""
      - push:
          squares: 1
          who: everything.on(coils).where(not it.is-granted(cannot-be-moved))
          from: coils
          to: squares - coils
        reads: push whatever is on them 1 square clear
      - each: {of: coils, do: [summon: {kind: naga-coil, to: target}]}
        reads: summon a Jade Naga along them
      - inflict: {status: one-serpent, who: summons - older-works, remember: {serpent: summons - older-works}}
        reads: it is One Serpent
    upgrades:
      exalt: {change: [choose: {target: {square: all, path: 6}}]}
enlightenment:
  manifest-the-godbody:
    passive: manifestation
    needs: strike >= 3
    do:
      - become: {size: 2, look: {body: four-armed, head: gold-mask, dress: plate, headwear: crown, back: sun-halo}}
      - grant: {block: 4}
      - gain: godbody
conditions:
  materiel: {sort: counter, icon: metal, worth: 0.8, note: pays for War Crafting, actions: [hand-over-materiel]}
  fortification:
    triggers: [{when: rolled, of: bravery, if: hits-now, may: yes, do: [spend: materiel, modify: {hits: -1}]}]
  repulsion:
    triggers:
      - {when: attacked, of: melee, if: hits, may: yes, do: [spend: materiel, push: {squares: 3, who: attacker}]}
  lissome-pneumatics:
    triggers:
      - when: attack-ends
        of: melee
        rider: yes
        may: yes
        do: [spend: materiel, inflict: {status: unbalance, stacks: 2}]
  fire-billows-form:
    triggers: [{when: moving, may: yes, do: [spend: materiel, cancel, rush: {squares: 3, with: ignores-height}]}]
  mystic-prasad-fabrication:
    triggers: [{when: attacked, of: faith, may: yes, do: [spend: materiel, inflict: {status: stun, who: attacker}]}]
  knocked-down:
    sort: bane
    lasts: battle
    most: 1
    icon: unbalance
    worth: 2
    actions: [stand-up]
    modifiers: [{pos: -2, res: -2, grants: cannot-move}]
  prowling:
    sort: token
    most: 1
    icon: stride
    triggers: [{when: ends, who: owner, may: yes, do: [rush: 1]}]
  roaring:
    sort: token
    most: 1
    icon: area
    note: the lion's bite reaches burst 2
  one-serpent:
    note: the naga is blocking terrain that nobody can climb or see over, with 7 Durability for all its squares
    worth: 0
    modifiers: [{one-with: serpent}]
    triggers:
      - {when: hurt, do: &even-out [set-hp: {to: self.hp, who: serpent - self}], reads: so is the whole naga}
      - {when: healed, do: *even-out, reads: so is the whole naga}
      - {when: defeated, do: [defeat: serpent - self], reads: so is the whole naga}
  manifestation:
    triggers:
      - when: battle-starts
        do: [gain: {status: [sheathe-of-ghatotkacha, crown-of-kuwanchin, foot-of-sagarawivara], one-of: yes}]
  sheathe-of-ghatotkacha: {sort: token, icon: defend, modifiers: [pos-against-faith]}
  crown-of-kuwanchin:
    sort: token
    icon: unbalance
    triggers:
      - when: forced
        by: self
        who: enemies
        if: {is: amount or collided, reads: it moves or collides}
        do: [inflict: unbalance]
  foot-of-sagarawivara:
    sort: token
    icon: slow
    triggers: [{when: ends, do: [inflict: {status: spd-2, who: enemies.adjacent}]}]
  godbody:
    sort: token
    most: 1
    icon: enlightenment
    worth: 5
    actions: [godbody-quake]
    modifiers:
      - {grants: dullness, incoming: yes, if: attack.melee}
      - {area: 1, if: attack.area}
    triggers:
      - {when: starts, do: &stir [slide: {squares: 2, who: enemies.adjacent}]}
      - {when: ends, do: *stir}
summons:
  materiel-pile:
    name: Materiel
    role: object
    size: 1/2
    solid: no
    art: materiel
    traits:
      there-for-the-taking:
        gist: A fighter that moves into its square picks it up. It cannot be targeted, hurt or moved
        modifiers: [immune, cannot-be-moved, {grants: cannot-target, incoming: yes}]
        triggers:
          - when: enters
            who: fighters.on(self)
            moves: [stride, rush, forced]
            do: [inflict: materiel, defeat: {who: self, saying: is picked up}]
  kinnara:
    role: object
    art: kinnara-statue
    traits:
      draws-missiles:
        gist: A ranged attack whose line of effect passes through burst 1 of it strikes it instead
        triggers:
          - when: targeted
            who: everything - self
            of: ranged
            if: (line-to(attack.origin, subject) + subject.ground - attack.origin.ground).within(1)
            do: [redirect: self]
  stone-lion:
    name: Guardian Lion
    role: object
    tags: [guardian-lion]
    art: guardian-lion
    traits:
      stone-jaws:
        gist: It can inflict 1 Hit on an enemy that ends its Fulmination adjacent, or in burst 2 if it is Roaring
        triggers:
          - when: ends
            who: enemies
            if: &in-reach subject.adjacent or (self.has(roaring) and subject.within(2))
            may: yes
            do: &bite [hits: {who: subject}]
      stone-rebuke:
        gist: It can do the same to a fighter that is not an enemy
        triggers: [{when: ends, who: fighters - enemies, if: *in-reach, may: yes, do: *bite}]
  naga-coil:
    name: Jade Naga
    role: object
    art: jade-naga
    height: sheer
    abilities: {hp: [7]}
