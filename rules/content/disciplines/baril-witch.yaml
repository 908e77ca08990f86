style: sharpshooter
hp: 7
ready-made:
  name: Pulbura
  favours: [fth, fth, spd, pos]
  anting-anting: [hawks-talon-bangle, explosion-inscriptions, eagle-eye-bracelet, kawaca]
  look: {body: slight, head: catfolk, dress: bandolier, headwear: wide-hat, weapon: baril, back: smoke,
         skin: "#d9a566", cloth: "#27509e", glow: "#ff5fc8"}
traits:
  gun-mastery:
    modifiers: [{grants: skewering, if: target.has(mark)}]
  channel-the-gun-god:
    triggers:
      - {when: starts, do: [gain: guncharge]}
      - when: struck
        by: self
        of: fire
        order: 1
        if: low-teeth(3)
        do: [gain: {status: guncharge, stacks: low-teeth(3)}]
      - when: gaining
        of: guncharge
        if: {is: self.stacks(guncharge) + amount > 6, reads: it would take you past 6}
        do: [{say: The gun explodes, reads: ""}, true-hits: {count: 2, who: everything.within(2)}]
violences:
  sinful-bullet:
    do:
      - attack: {reach: ranged, element: fire, ability: faith, target: {any: 1, range: 5}}
      - choose: {who: everything.adjacent(targets) - self, count: 1}
      - hits: 1
      - gain: guncharge
  impyerno:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {blast: 3}}
  juggle-guns:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {burst: 1}}
      - grant: {defends: 1}
actions:
  lift-the-gun:
    do: [remove: gun-stand]
  steer-bullets:
    do: [slide: {squares: 2, who: summons.is(bullet)}]
techniques:
  kalabit-diablo:
    do: [gain: kalabit-diablo-stance]
  bullet-spirit-art:
    prerequisites: [kalabit-diablo]
    also: [steer-bullets]
    worth: 0.7
    do: [summon: {kind: bullet, to: range(3)}]
  impale-god-stance:
    prerequisites: [bullet-spirit-art]
    do: [gain: gun-stand]
    upgrades:
      god-killing: {name: God-Killing, then: [gain: god-killing-shot]}
  crimson-steel-rain:
    prerequisites: [impale-god-stance]
    do:
      - rush:
          squares: 2
          with: [ignores-terrain, passes-enemies, passes-objects]
          midway: [attack: {reach: area, element: fire, ability: faith, target: {any: chosen, burst: 1}}]
    upgrades:
      long-leap: {change: [rush: 4]}
      embers: {change: [rush: {through: [{if: target.among(enemies), inflict: fray}]}]}
  shotgun-psalm:
    prerequisites: [crimson-steel-rain]
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {path: 4}, with: skewering}
    upgrades:
      long-verse: {change: [attack: {target: {path: 6}}]}
      blasphemy: {then: [inflict: {status: res-1, stacks: 2, who: targets.hit}]}
enlightenment:
  shoot-god-in-the-head:
    name: Shoot God in the Head
    passive: ricochet
    beats: 3
    needs: strike >= 4
    do: [gain: bullet-hell]
conditions:
  guncharge:
    sort: counter
    most: 6
    icon: fire
    worth: 0.3
    triggers:
      - {when: struck, by: self, who: enemies, of: [ranged, area], if: hits, do: [inflict: marked]}
      - when: attacking
        of: ranged
        if: stacks >= 3
        may: yes
        do:
          - modify: overwhelming
          - {if: stacks >= 5, gain: second-shot}
          - remove
  second-shot:
    most: 1
    # An attack that comes to nothing has no `after-attack`.
    until: acted
    worth: 1.5
    triggers: [{when: after-attack, do: [remove, use: {action: inflict-violence, with: no-combo-breaker}]}]
  kalabit-diablo-stance:
    sort: stance
    lasts: next-end
    worth: 1.5
    triggers:
      - when: after-attack
        if: hits >= 2
        do: [remove, roll: 4, true-hits: {target: {any: roll, range: 3}}]
  gun-stand:
    name: Impale God Stance
    sort: stance
    worth: 2
    actions: [lift-the-gun]
    modifiers:
      - grants: stop
      - {range: 2, if: attack}
      - {attack-teeth: 2, if: attack.ranged}
  god-killing-shot: {name: God-Killing Shot, part-of: gun-stand, most: 1, worth: 1.5, modifiers: [skewering]}
  ricochet:
    triggers: [{when: hurt, by: self, of: "true", do: [hits: {who: enemies.adjacent(subject)}]}]
  bullet-hell:
    sort: token
    most: 1
    icon: enlightenment
    worth: 12
    triggers:
      - {when: leaving, who: enemies, moves: [stride, forced], away: yes, order: 9, do: [true-hits: {who: subject}]}
      - &hand-on
        when: defeated
        do: [inflict: {status: stray-bullets, who: {is: surviving-allies.first, reads: the first ally still standing}}]
  # A Defeated fighter's triggers stop, so an ally keeps the Bullet Hell going, though its Hits are not the ally's.
  stray-bullets:
    sort: token
    most: 1
    icon: enlightenment
    worth: 12
    triggers:
      - when: leaving
        who: enemies
        moves: [stride, forced]
        away: yes
        order: 9
        do: [{by: subject, true-hits: {who: self}, reads: that enemy suffers a True Hit}]
      - *hand-on
summons:
  bullet:
    role: object
    size: 1/2
    art: hanging-bullet
    traits:
      stopped-in-time:
        gist: When it and a fighter collide, the fighter suffers 1 more Hit and the Bullet vanishes
        triggers:
          - {when: collides, by: self, who: fighters, do: [hits: {who: subject}, defeat: self]}
          - {when: collides, who: self, by: fighters, do: [hits: {who: other}, defeat: self]}
