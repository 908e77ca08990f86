style: witch
hp: 6
ready-made:
  name: Sawiya
  favours: [brv, spd, pos]
  anting-anting: [gold-eye-necklace, hawks-talon-bangle, pestilent-knife, kawaca]
  look:
    {body: slight, head: bamboofolk, hair: braid, dress: pelt, headwear: kerchief, weapon: crossbow, back: basket,
     skin: "#b4784a", cloth: "#2a8a78", coat: "#b9853f"}
traits:
  hunting-beasts:
    note: your Pet starts the battle beside you with 4 HP, and its kind decides what a Command for 1 Beat does
    actions: [dismount]
    modifiers:
      - {spd: 3, range: 2, if: riders.is(pet)}
      - {overruns: summons.is(pet)}
    triggers:
      - when: ends
        if: not riders.is(pet)
        do: [{by: summons.is(pet), do: [rush: 2, true-hits: {target: {enemy: 1}}]}]
      - when: passes
        who: self
        by: summons.is(pet)
        moves: [stride, rush]
        may: yes
        do: [carry: {who: other, by: self}]
  best-friend:
    triggers:
      - when: suffering
        if: {is: summons.is(pet) and self.hp and amount >= self.hp + self.block, reads: it would leave you no HP}
        may: yes
        do: &sacrifice
          - {if: self.in-play and not riders.is(pet), swap: summons.is(pet)}
          - cancel
          - defeat: summons.is(pet)
        reads: prevent that, swap places with your Pet unless you are riding it, and Defeat the Pet
      - when: losing-hp
        of: [fall, outright]
        if: {is: summons.is(pet) and amount >= self.hp, reads: it would leave you no HP}
        may: yes
        do: *sacrifice
        reads: prevent that, swap places with your Pet unless you are riding it, and Defeat the Pet
picks:
  pet: {of: [canine, feline, raptor, reptilian, mauler]}
violences:
  crippling-shot:
    do:
      - attack: {reach: ranged, element: metal, ability: bravery, target: {any: 1, range: 5}}
      - inflict: spd-1
      - rush: {squares: 1, who: summons.is(pet)}
  bleeding-shot:
    do:
      - attack: {reach: ranged, element: earth, ability: bravery, target: {any: 1, range: 5}}
      - inflict: {status: bleed, stacks: 2}
      - inflict: {status: spd+1, who: summons.is(pet), lasts: source-next-start}
  evisceration-gun:
    do:
      - attack: {reach: area, element: earth, ability: bravery, target: {any: chosen, line: 5}}
      - inflict: eviscerate
actions:
  dismount:
    beats: 0
    limit: fulmination
    worth: -1
    do: [carry: riders.is(pet)]
  command-canine:
    do: [{by: summons.is(pet), inflict: {status: [pos-2, res-2], who: enemies.within(1)}}]
  command-feline:
    do: [{by: summons.is(pet), inflict: {status: eviscerate, target: {enemy: 1}}}]
  command-raptor:
    do: [{by: summons.is(pet), inflict: {status: bleed, target: {fighter: 1, range: close}}}]
  command-reptilian:
    do: [{by: summons.is(pet), inflict: {status: unbalance, who: enemies.adjacent}}]
  command-mauler:
    do: [{by: summons.is(pet), push: {squares: 4, target: {any: 1}}}]
  stalk:
    beats: 0
    needs: not self.has(stalking)
    do: [teleport: 1, gain: stalking]
techniques:
  balatik-trap-technique:
    passive: balatik-stock
    needs: self.has(balatik-trap)
    do:
      - true-hits: {count: 2, target: {enemy: all, line: 6, range: 5}}
      - inflict: {status: [spd-1, bleed], stacks: 2}
      - {if: area, spend: balatik-trap}
  pit-trap-technique:
    prerequisites: [balatik-trap-technique]
    passive: pit-stock
    needs: self.has(pit-trap)
    do:
      - inflict: {status: [unbalance, stun], target: {enemy: all, burst: 1, range: 5}}
      - elevate: {by: -1, who: area}
      - {if: area, spend: pit-trap}
  tiger-hunting-meditation:
    do: [gain: tiger-hunting-stance]
    upgrades:
      god-hunting: {then: [gain: god-hunting]}
  gilded-hound-nails:
    worth: 1.5
    prerequisites: [tiger-hunting-meditation]
    beats: 2
    do:
      - rush: 1
      - attack: {reach: area, element: metal, ability: bravery, target: {any: chosen, burst: 1}}
    upgrades:
      rend: {then: [inflict: sunder, rush: 2]}
  witch-dog-summoning-pamaagi:
    prerequisites: [pit-trap-technique, gilded-hound-nails]
    do: [summon: witch-dog]
enlightenment:
  elephant-hunter:
    passive: perfect-hunt
    beats: 2
    needs: strike >= 3
    do:
      - inflict: {status: moonsilver-needle, target: {fighter: 3, range: battlefield}}
conditions:
  canine: {sort: trait, actions: [command-canine], triggers: [{when: arrives, do: [summon: hunting-dog]}]}
  feline: {sort: trait, actions: [command-feline], triggers: [{when: arrives, do: [summon: hunting-cat]}]}
  raptor: {sort: trait, actions: [command-raptor], triggers: [{when: arrives, do: [summon: hunting-bird]}]}
  reptilian: {sort: trait, actions: [command-reptilian], triggers: [{when: arrives, do: [summon: hunting-crocodile]}]}
  mauler: {sort: trait, actions: [command-mauler], triggers: [{when: arrives, do: [summon: hunting-boar]}]}
  balatik-stock:
    triggers: [{when: battle-starts, do: [gain: {status: balatik-trap, stacks: 3}]}]
  pit-stock:
    triggers: [{when: battle-starts, do: [gain: {status: pit-trap, stacks: 3}]}]
  balatik-trap: {sort: counter, worth: 0.2, icon: ranged, note: one use of the Balatik Trap Technique}
  pit-trap: {sort: counter, worth: 0.2, icon: earth, note: one use of the Pit Trap Technique}
  tiger-hunting-stance:
    sort: stance
    worth: 3
    modifiers: [{spd: 2}, {grants: ignores-difficult, for: self + summons}]
    triggers: [{when: starts, do: [inflict: {status: eviscerate, target: {fighter: 1, range: 4}}]}]
  god-hunting:
    part-of: tiger-hunting-stance
    most: 1
    worth: 0.5
    actions: [stalk]
    triggers: [{when: aiming, if: not self.has(stalking), may: yes, do: [teleport: 1]}]
  stalking: {worth: 0, until: attacking, note: has already teleported for this attack}
  perfect-hunt:
    triggers:
      - when: starts
        do:
          - choose: {target: {fighter: 1, range: 4}}
          - {if: not targets, stop: }
          - remove: {status: hunt, who: survivors - targets}
          - inflict: {status: hunt, stacks: removed + 1}
  hunt:
    sort: counter
    harmful: yes
    most: 5
    worth: 0.5
    icon: mark
    triggers:
      - when: targeted
        do:
          - by: attacker
            do: [spend: {status: hunt, from: subject, least: 0, most: any}, modify: {attack-teeth: spent}]
  moonsilver-needle:
    sort: token
    harmful: yes
    most: 1
    worth: 5
    icon: moongleam
    # At `leaving` the step can still be cut short, and then no square is left.
    triggers: [{when: enters, moves: [stride, forced], do: [true-hits: {who: self}]}]
summons:
  hunting-dog: {role: summon, tags: [pet], look: {body: hound, coat: "#b9853f", cloth: "#2a8a78"}}
  hunting-cat: {role: summon, tags: [pet], look: {body: tiger, coat: "#c9a05a", cloth: "#2a8a78"}}
  hunting-bird: {role: summon, tags: [pet], look: {body: sarimanok, coat: "#8a6a48", cloth: "#7a5a3a"}}
  hunting-crocodile: {role: summon, tags: [pet], look: {body: crocodile, coat: "#6b8f4e", cloth: "#2a8a78"}}
  hunting-boar: {role: summon, tags: [pet], look: {body: boar, coat: "#6e5a4c", cloth: "#2a8a78"}}
  witch-dog:
    role: summon
    look: {body: hound, coat: "#2e2a3e", glow: "#9df0c0", cloth: "#2a8a78"}
    traits:
      black-mouth:
        modifiers: [{must-target: self, for: enemies.adjacent}]
        triggers:
          - {when: starts, who: owner, do: [rush: 3]}
          - {when: attacking, who: enemies.adjacent, if: not attack.targets.is(witch-dog), do: [cancel]}
