style: sharpshooter
hp: 7
ready-made:
  name: Dayang Alun
  favours: [fth, fth, spd, res]
  anting-anting: [coral-paruka, coral-plate, coral-kupya, hawks-talon-bangle]
  look: {body: slight, head: bamboofolk-calm, hair: long, dress: wrap-jacket, headwear: crescent, weapon: trident,
         mount: swordfish, skin: "#b97a4a", cloth: "#1487b8", coat: "#4a7fb5"}
traits:
  sea-satariya:
    triggers: [{when: attacking, if: attack.water, do: [gain: deluge]}]
  stormwind-rider:
    modifiers: [{grants: ignores-terrain, if: of(rush)}]
    triggers: [{when: moved, moves: [rush], do: [gain: water-form]}]
violences:
  water-spear:
    do:
      - attack: {reach: ranged, element: water, ability: faith, target: {any: 1, range: 5}}
      - inflict: water-vulnerability
  sea-javelin:
    do:
      - attack: {reach: area, element: water, ability: faith, target: {any: chosen, line: 3}}
  ocean-blade:
    do:
      - attack: {reach: area, element: water, ability: faith, target: {any: chosen, path: 4, range: 4}}
techniques:
  seafoam-slide:
    do: [rush: 2, gain: seafoam]
    upgrades:
      drench: {then: [inflict: {status: water-vulnerability, who: enemies.adjacent}]}
  sea-lantaka:
    prerequisites: [seafoam-slide]
    do:
      - attack: {reach: area, element: water, ability: faith, target: {burst: 2, range: 5}}
    upgrades:
      undertow: {then: [pull: 1]}
      sea-spray: {then: [{if: self.on(area), heal: {who: self}}]}
  ocean-joust-style:
    prerequisites: [sea-lantaka]
    do:
      - rush:
          squares: 5
          straight: yes
          with: passes-enemies
          through: [{if: target.among(enemies), true-hits: 1}]
    upgrades:
      winding-current: {change: [rush: {squares: 6, straight: no, with: [passes-enemies, no-retracing]}]}
  moon-princess-style:
    prerequisites: [ocean-joust-style]
    worth: 1
    do: [summon: moon]
    upgrades:
      moonrise: {change: [summon: {to: self.burst(3)}]}
      full-moon: {change: [summon: {hp: 5}]}
  storm-surge-style:
    prerequisites: [moon-princess-style]
    do:
      - rush: 3
      - terrain: {add: water, who: trail}
    upgrades:
      overflow: {then: [hits: {who: enemies.adjacent(trail)}]}
      breaker: {then: [use: inflict-violence]}
enlightenment:
  knight-lord-of-the-seas:
    name: Knight-Lord of the Seas
    passive: lord-of-waters
    beats: 2
    needs: strike >= 4
    do:
      - slide: {squares: 2, target: {any: chosen, range: battlefield}}
      - true-hits: {count: 2, who: "everything.within(1, terrain(water) + terrain(swimmable)) - self"}
conditions:
  deluge:
    sort: counter
    icon: water
    worth: 0.7
    modifiers: [{grants: tide-step}]
    triggers:
      - when: rolled
        by: self
        if: misses
        do: [spend: {least: 0, most: misses}, dice: {hits: spent}]
      - when: rolled
        if: failed-guards and hits-now
        do: [spend: {least: 0, most: failed-guards}, dice: {defends: spent}]
      - when: attack-ends
        if: stacks >= 3 and attack.water and not attack.area
        rider: yes
        do:
          - {if: count(targets) > 1, choose: {who: targets, count: 1}, reads: choose 1 of its targets}
          - hits: {who: enemies.adjacent(targets)}
  tide-step:
    triggers:
      - {when: aiming, may: yes, do: [rush: 1, {if: moved, gain: tide-taken}]}
      - when: after-attack
        if: not self.has(tide-taken)
        may: yes
        do: [rush: 1]
  tide-taken:
    note: has already Rushed for this attack
    most: 1
    worth: 0
    until: [{when: after-attack, order: 1}, {when: aiming, order: -1}]
  water-form:
    sort: token
    most: 1
    lasts: next-end
    icon: water
    worth: 0.5
    triggers:
      - {when: attacking, order: -1, if: not attack.water, may: yes, do: [element: water]}
      - {when: suffering, if: attack.water, do: [cancel, heal: {amount: hits, who: self}]}
  seafoam:
    sort: token
    icon: water
    worth: 0.6
    until: {when: attack-ends, of: water}
    modifiers: [{attack-teeth: stacks, if: attack.water}]
  lord-of-waters:
    triggers:
      - when: enters
        moves: [stride, rush, forced]
        if: &wet
          is: (self.in(water) or self.in(swimmable)) and self.ground - objects.is(boat).ground
          reads: you are in water
        do: &bathe [heal: {who: self}]
      - {when: starts, if: *wet, do: *bathe}
summons:
  moon:
    role: object
    art: fallen-moon
    abilities: {hp: [1]}
    traits:
      moonburst:
        gist: It breaks at the first Hit, or the fifth for a Full Moon. Then each fighter in burst 2 suffers 2 True Hits
        triggers: [{when: downed, do: [true-hits: {count: 2, who: fighters.within(2)}]}]
