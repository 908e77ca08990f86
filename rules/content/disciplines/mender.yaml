style: medium
hp: 8
ready-made:
  name: Tala
  favours: [fth, res, spd]
  anting-anting: [healers-diadem, healers-cloak, healers-sarong, balyan-vajra-bell]
  look: {body: slight, head: bamboofolk-calm, hair: braid, dress: malong, headwear: salakot, weapon: herb-staff, shield: bowl, skin: "#c08450", cloth: "#1fa387", glow: "#b4f59a"}
traits:
  mixture-master:
    actions: [healing-mixture, protective-mixture, cleansing-mixture, fire-mixture, water-mixture]
    modifiers: [{grants: [timely-healing, timely-protection, timely-cleansing, timely-fire]}]
  healer-meditation:
    triggers:
      - {when: staggered, who: allies, limit: {per: battle, each: yes}, do: [grant: {block: 2, who: subject}]}
violences:
  palm:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {any: 1}}
      - inflict: spd-1
  cloth-flurry:
    do:
      - attack: {reach: melee, element: metal, ability: faith, target: {any: 1, range: 2}}
      - slide: 2
  fending-spell:
    do:
      - inflict: {status: fend-token, target: {ally: 1, range: 3}}
actions:
  healing-mixture:
    beats: 0
    anytime: yes
    limit: battle
    do: [heal: {amount: 2, target: &thrown {fighter: 1, range: 3, self: yes}}]
  protective-mixture:
    beats: 0
    anytime: yes
    limit: battle
    do: [grant: {defends: 1, target: *thrown}]
  cleansing-mixture:
    beats: 0
    anytime: yes
    limit: battle
    do: [remove: {status: harmful, target: *thrown}]
  fire-mixture:
    beats: 0
    anytime: yes
    limit: battle
    do: [inflict: {status: extra-tooth, target: *thrown}]
  water-mixture:
    beats: 0
    anytime: yes
    limit: battle
    do: [inflict: {status: stealth, stacks: 2, target: *thrown}]
techniques:
  healing-spell:
    do:
      - heal: {amount: 1, target: {ally: 1, range: 3}}
    upgrades:
      twofold: {change: [heal: {target: {fighter: 2, range: 3, self: yes}}]}
      all-embracing: {beats: 2, excludes: twofold, instead: [heal: {amount: 2, who: allies}]}
  ultrasoul-palm:
    prerequisites: [healing-spell]
    do:
      - push: {squares: 4, target: {ally: 1}}
    upgrades:
      soul-strike:
        instead:
          - choose: {target: {fighter: 1, where: it.behind(3).free}, as: body}
          - {if: not body, stop: }
          - let: {name: landing, be: body.behind(3)}
            reads: ""
          - {by: body, summon: {kind: soul, to: landing}, reads: knock its Soul out onto that square}
          - inflict: {status: soul-bond, who: summoned, source: body}
            reads: the Soul has Soul Bond, with the body as its giver
  blasting-oil:
    prerequisites: [ultrasoul-palm]
    do:
      - inflict: {status: blasting-unguent, target: {ally: 1, range: 3}}
    upgrades:
      shrapnel: {then: [inflict: shrapnel]}
  gahum-dampening-ointment:
    prerequisites: [blasting-oil]
    do:
      - inflict: {status: lost-tooth, target: {fighter: 1, range: 3}}
    upgrades:
      smother: {change: [inflict: smothered]}
  numbing-lukay:
    prerequisites: [gahum-dampening-ointment]
    do:
      - choose: {target: {ally: 1}}
      - inflict: numbed
      - gain: {status: lost-tooth, stacks: 2, who: targets}
    upgrades:
      thrown: {change: [choose: {target: {ally: 1, range: 3}}]}
      gentle: {drop: gain}
enlightenment:
  lunas:
    prerequisites: [numbing-lukay]
    passive: panacea
    needs: strike >= 5
    do:
      - {if: fallen, return: fallen}
      - set-hp: {to: it.max-hp, who: {is: surviving-allies, reads: ally}}
conditions:
  timely-healing:
    name: Healing Mixture
    triggers:
      - when: suffering
        who: friends
        if: subject.felled-by(amount) and not subject.unhurt
        may: yes
        do: [use: {action: healing-mixture, against: subject}]
  timely-protection:
    name: Protective Mixture
    triggers:
      - {when: rolled, who: friends, if: hits-now, may: yes, do: [use: {action: protective-mixture, against: subject}]}
  timely-cleansing:
    name: Cleansing Mixture
    triggers:
      - when: starts
        who: friends
        if: subject.has(harmful)
        order: -1
        may: yes
        do: [use: {action: cleansing-mixture, against: subject}]
  timely-fire:
    name: Fire Mixture
    triggers:
      - when: attacking
        who: friends
        if: subject != active
        may: yes
        do: [use: {action: fire-mixture, against: subject}]
  fend-token:
    sort: token
    icon: defend
    triggers:
      - {when: suffering, if: not attack and not of(true), may: yes, do: [spend: {most: amount}, adjust: -spent]}
      - {when: rolled, if: hits-now, may: yes, do: [spend: {most: hits-now}, modify: {defends: spent}]}
  blasting-unguent:
    sort: token
    most: 1
    icon: fire
    worth: 0.5
    triggers:
      - when: ends
        do:
          - rush: 2
          - {if: self.has(shrapnel), hits: {who: enemies.adjacent}}
          - remove
  shrapnel: {part-of: blasting-unguent, note: each enemy adjacent to the ally after that Rush suffers 1 Hit}
  smothered:
    sort: token
    harmful: yes
    most: 1
    worth: 1.5
    until: {when: attack-ends, order: 9}
    modifiers: [{most-hits: 1, grants: bare-attack}]
  numbed:
    sort: token
    most: 1
    worth: 2
    icon: protect
    until: struck
    modifiers: [{grants: immune, if: attack}]
  panacea:
    triggers:
      - {when: healing, by: self, who: allies, do: [adjust: 1]}
      - {when: healed, by: self, who: allies, do: [heal: {who: self}]}
  soul-bond:
    triggers:
      - {when: targeted, do: [redirect: source]}
      - {when: suffering, do: [pass-on: source]}
      - {when: losing-hp, do: [pass-on: source]}
      - {when: healing, do: [pass-on: source]}
      - {when: being-forced, do: [pass-on: source]}
      - when: teleported
        do:
          - let: {name: landing, be: self.ground}
          - teleport: {to: last-square, must: yes}
          - teleport: {to: landing, who: source, must: yes}
        reads: the giver teleports instead
      - when: granted
        do:
          - grant: {block: self.block, defends: self.defends, who: source}
          - grant: {more-block: -self.block, defends: -self.defends}
        reads: pass them to the giver
      - {when: gaining, if: not of(soul-bond), do: [redirect: source], reads: pass it on to the giver}
      - when: enters
        who: source
        moves: [stride, rush, forced]
        if: source.on(self)
        do: &rejoin [defeat: {who: self, saying: returns to its body}]
      - {when: teleported, who: source, if: source.on(self), do: *rejoin}
      - {when: defeated, who: source, do: [defeat: self]}
summons:
  soul:
    role: summon
    solid: no
    traits:
      disembodied: {modifiers: [one-with-owner, no-flanking]}
