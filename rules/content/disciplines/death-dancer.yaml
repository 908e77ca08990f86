style: raider
hp: 7
ready-made:
  name: Kamatsi
  favours: [fth, spd, pos]
  anting-anting: [razor-bracers, garoda-wingspear, bulawan-ear-ornaments, crimson-pudong]
  look:
    {body: lean, head: bamboofolk-fierce, hair: topknot, dress: dancer, weapon: fists, back: flame-halo,
     skin: "#9c6038", ink: "#171a2e", cloth: "#e9e4d6", accent: "#2b5fb0", glow: "#7fb8ff"}
traits:
  many-handed-wheel-turner:
    name: Many Handed Wheel-Turner
    modifiers:
      - many-stances
      - {spd: 1, if: self.has(stance)}
      - {grants: overwhelming, if: attack.melee and self.conditions(stance) >= 4}
    triggers:
      - when: starts
        if: self.conditions(stance) >= 2
        do:
          - rush: 1
          - {if: self.conditions(stance) >= 3, hits: {who: enemies.adjacent}}
picks:
  body-as-weapon-paagi: {of: [heavy-handed-executioner, lightning-death-movement]}
violences:
  the-hundred-hands-of-yamadiraja:
    do:
      - if: self.has(heavy-handed-executioner)
        attack: {reach: melee, element: earth, ability: faith, target: {any: 1, range: close}, with: overwhelming}
        else:
          - {may: yes, teleport: 1}
          - attack: {reach: melee, element: air, ability: faith, target: {blast: 2}, with: dullness}
  sunyata-palm:
    do: [gain: empty-stance]
  diamond-body:
    do: [gain: diamond-body-stance]
actions:
  dig-free:
    do: [remove: embedded]
  bounce:
    needs:
      is: >-
        not self.has(bouncing) and not self.is-granted(cannot-move) and (enemies + objects + terrain(blocking) +
        terrain(hindering) + self.step-from.where(it.elevation > self.elevation)).on(self.step-from)
      reads: you can move, and an enemy, an obstacle or higher ground is a step away
    do:
      - let:
          name: obstacles
          be: >-
            enemies + objects + terrain(blocking) + terrain(hindering) + squares.where(it.elevation > self.elevation)
        reads: ""
      - let: {name: footholds, be: obstacles.on-leash}
        reads: ""
      - choose: {who: footholds.on(self.step-from), count: 1}
        reads: step onto it
      - {if: not targets, stop: }
      - repeat:
          times: 20
          do:
            - let: {name: perch, be: targets}
            - let: {name: footholds, be: footholds - perch}
            - let: {name: hop, be: perch.step-from + (perch.step-from - obstacles.ground).step-from}
            - {if: self.has(heavy-heel) and perch.among(enemies), hits: {who: perch}}
            - choose: {who: footholds.on(hop), count: 1}
            - {if: not targets, stop: }
        reads: hop on to as many others as you like, each new and within two steps of the last
      - gain: bouncing
      - rush:
          squares: perch.distance + 2
          with: [ignores-terrain, passes-enemies, passes-objects]
          to: hop
          must: yes
        reads: land within 2 steps of the last
      - remove: bouncing
techniques:
  sea-and-storm-dance:
    do: [gain: forceful-wave-stance]
    upgrades:
      razing-storm: {instead: [gain: razing-storm-stance]}
  death-clinch:
    do:
      - choose: {target: {fighter: 1}, as: victim}
      - inflict: clinched
    upgrades:
      bolo-punch: {then: [use: {action: inflict-violence, with: skewering}]}
      throw: {then: [push: {squares: 5, who: victim}, inflict: {status: stun, who: collided}]}
  foe-stepping-stance:
    prerequisites: [sea-and-storm-dance]
    do: [gain: foe-stepping]
    upgrades:
      heavy-heel: {then: [gain: heavy-heel]}
      light-stride: {then: [gain: light-stride]}
  hornbill-bladekick:
    prerequisites: [death-clinch]
    do:
      - hits: {target: {fighter: 1}}
      - either:
          Up: [inflict: unbalance]
          Down: [inflict: juggle]
    upgrades:
      embed: {instead: [hits: {target: {fighter: 1}}, inflict: embedded]}
      launch:
        excludes: embed
        instead: [hits: {target: {fighter: 1}}, inflict: [unbalance, launched], leave: {who: targets}]
  death-comet:
    prerequisites: [foe-stepping-stance, hornbill-bladekick]
    do:
      - attack: {reach: ranged, element: earth, ability: faith, target: {any: 1, range: 5}}
    upgrades:
      starstreak: {change: [attack: {target: {line: 5}}]}
      store: {excludes: starstreak, instead: [gain: death-charge]}
enlightenment:
  dance-of-the-king-of-death:
    passive: shed-stances
    needs: strike >= 4
    do: [gain: death-avatar]
conditions:
  heavy-handed-executioner: {sort: trait, modifiers: [{spd: -1}]}
  lightning-death-movement: {sort: trait, note: The Hundred Hands of Yamadiraja teleports and strikes a blast}
  empty-stance:
    sort: stance
    lasts: next-end
    triggers:
      - when: hurt
        do:
          - remove
          - {if: self.in-play, push: {squares: 1, who: enemies.adjacent}, reads: push each adjacent enemy by 1 square}
  diamond-body-stance:
    sort: stance
    note: stepping at an enemy is a collision that hurts only it
    lasts: next-end
    modifiers: [cannot-be-moved, {overruns: enemies}]
    triggers:
      - when: leaving
        moves: [stride, rush]
        if: {is: enemies.on(next-square) and not self.has(bouncing), reads: an enemy is on the square ahead}
        do: [cancel, choose: enemies.on(next-square), hits: 1, push: 1]
  forceful-wave-stance:
    sort: stance
    worth: 1.5
    modifiers: [ignores-water]
    triggers: [{when: attack-ends, of: melee, rider: yes, do: [push: teeth(7)]}]
  razing-storm-stance:
    sort: stance
    modifiers: [{grants: ignores-terrain, if: of(rush)}]
  clinched:
    sort: token
    harmful: yes
    most: 1
    lasts: next-end
    worth: 1.5
    icon: stop
    modifiers: [{grants: [stop, slow]}]
  foe-stepping:
    name: Foe Stepping Stance
    sort: stance
    note: >-
      to Bounce, step onto an enemy, an obstacle or higher ground and spring 2 squares from it, which can be onto
      another; each serves once
    until: hurt
    triggers:
      - when: moving
        moves: [stride, rush]
        if: of(rush) or self.has(light-stride)
        may: yes
        do: [use: bounce, cancel]
        reads: Bounce instead
      - when: moved
        moves: [stride, rush]
        if: speed-left and (of(rush) or self.has(light-stride))
        may: yes
        do: [use: bounce]
  bouncing: {lasts: this-fulmination, worth: 0, note: is already bouncing}
  heavy-heel: {part-of: foe-stepping, most: 1, note: the enemies bounced off suffer 1 Hit each}
  light-stride: {part-of: foe-stepping, most: 1, worth: 0.3, note: the Stance lets a Stride bounce too}
  embedded:
    sort: token
    harmful: yes
    most: 1
    worth: 2
    icon: earth
    actions: [dig-free]
    modifiers: [cannot-attack, cannot-move]
  launched:
    note: it falls back into play for 1 True Hit
    harmful: yes
    worth: 2
    triggers: [{when: starts, who: self + owner, do: [remove, true-hits: {who: self}]}]
  death-charge:
    sort: token
    worth: 2
    icon: skull
    modifiers: [{grants: overwhelming, if: attack.faith}]
    triggers: [{when: attack-ends, of: faith, do: [spend]}]
  shed-stances:
    triggers:
      - when: attacking
        of: melee
        may: yes
        do: [remove: {status: stance, pick: chosen}, modify: {hits: removed}]
  death-avatar:
    sort: token
    look: {body: four-armed, head: skull}
    most: 1
    worth: 8
    icon: enlightenment
    modifiers: [{grants: [sharpness, overwhelming], if: attack.melee}]
    triggers: [{when: downed, limit: battle, do: [true-hits: {count: 6, who: enemies.within(3)}]}]
