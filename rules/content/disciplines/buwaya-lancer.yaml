style: sentinel
hp: 10
ready-made:
  name: Lubas
  favours: [brv, pos, spd]
  anting-anting: [coral-plate, coral-kupya, coral-paruka, scale-lamellar]
  look:
    {body: broad, head: bamboofolk-fierce, dress: bahag, headwear: crocodile-helm, weapon: trident, shield: taming,
     mount: crocodile, skin: "#a8693f", ink: "#1d2a44", cloth: "#1b7f8c", coat: "#4f7d4a"}
traits:
  crocodile-rider:
    modifiers: [{grants: unhurt-by-collisions, if: {is: other = self, reads: someone is driven into you}}]
    triggers:
      - when: leaving
        who: enemies.adjacent
        moves: [stride, forced]
        may: yes
        limit: fulmination
        do: [use: {action: inflict-violence, against: subject}]
  river-god:
    triggers:
      - when: moving
        if: fighters.adjacent
        may: yes
        do: [inflict: {status: in-tow, target: {fighter: 1}}]
  snapping-dragon:
    triggers:
      - when: forced
        who: fighters.adjacent
        by: self
        of: pull
        if: amount
        limit: fulmination
        do: [hits: {who: subject}]
violences:
  spearing-dragon:
    do:
      - attack: {reach: melee, element: water, ability: bravery, target: {any: 1, range: 3}}
      - pull: 1
  barreling-dragon:
    do:
      - rush: {squares: 1, rams: yes}
      # A Rush rams only enemies, and an object is a target too.
      - if:
          is: objects.adjacent.on-leash and not (moved or rammed or self.is-granted(cannot-move))
          reads: you choose to stay put and an object is adjacent
        do:
          - {hits: {target: {object: 1, where: it.on-leash}}, reads: inflict 1 Hit on an adjacent object}
          - push: 1
      - hits: {who: rammed}
      - push: {squares: 1, who: rammed}
      - {if: rammed, choose: rammed, reads: ""}
  fishing-rod:
    do:
      - slide: {squares: 1, target: {any: 1, range: 3}}
      - inflict: hooked
actions:
  break-free:
    beats: 2
    do: [remove: seized]
techniques:
  dragon-seizes-the-sky:
    do:
      - rush: 1
      - inflict: {status: seized, target: {fighter: 1}}
    upgrades:
      lunge: {change: [rush: 3]}
      crush: {then: [true-hits: {who: targets.has-from(seized)}]}
  draconic-majesty-stance:
    do: [gain: draconic-majesty]
    upgrades:
      bellow: {then: [inflict: {status: provoke, who: enemies.within(2)}]}
      enthrone: {then: [gain: enthroned]}
  dragon-lair-creation-pamaagi:
    do:
      - inflict: {status: unbalance, target: {enemy: all, burst: 1}}
      - elevate: {by: -1, who: area.where(it.elevation > -3)}
    upgrades:
      widen: {change: [inflict: {target: {enemy: all, burst: 2}}]}
      abyss: {then: [rush: 2, terrain: {add: chasm, who: vacated}]}
  makara-meditation:
    worth: 1
    prerequisites: [dragon-seizes-the-sky, draconic-majesty-stance, dragon-lair-creation-pamaagi]
    do:
      - terrain: {add: water, target: {square: 1, range: 3}}
    upgrades:
      river:
        change: [terrain: {target: {square: all, path: 6}}]
        then: [hits: {who: everything.on(targets)}]
      drench: {then: [inflict: {status: water-vulnerability, stacks: 3, who: fighters.on(targets)}]}
  death-roll-style:
    prerequisites: [makara-meditation]
    do:
      - attack:
          reach: melee
          element: water
          ability: bravery
          target: {any: 1, range: close}
          modifiers:
            - grants: overwhelming
              if: target.has(slow) or target.has(stop) or target.has(unbalance) or target.has(seized)
    upgrades:
      trample:
        first:
          - rush: {squares: 3, with: passes-enemies}
          - inflict: {status: unbalance, who: passed.among(enemies)}
      wide-jaws: {change: [attack: {target: {any: 1}}]}
enlightenment:
  makara-seeming:
    passive: toughness
    needs: strike >= 3
    do: [gain: makara, become: {size: 2, look: {mount: makara, coat: "#1f8f86"}}]
conditions:
  in-tow:
    note: pulled along behind the lancer for this Stride
    lasts: this-fulmination
    harmful: yes
    worth: 0.3
    until: [{when: moved, who: source}, {when: acted, who: source}]
    triggers:
      - when: enters
        who: source
        if: not self.adjacent(source)
        do:
          - by: source
            if: "last-square.free.within(1, leader)"
            pull: {squares: 1, who: leader, to: last-square.free, must: yes}
            else: [pull: {squares: 1, who: leader, to: self.around.free, must: yes}]
            reads: you are pulled 1 square after it
          # It is all one pull, so one who holds its ground is not tried again.
          - {if: not moved, remove: , reads: ""}
  hooked:
    sort: mark
    lasts: battle
    most: 1
    worth: 0.5
    triggers:
      - when: attacking
        if: not source.among(attack.targets)
        do: [remove, {by: source, pull: {squares: 2, who: leader}}]
  seized:
    sort: bane
    most: 1
    worth: 2
    icon: stop
    note: you are held beside the giver, and dragged wherever it goes
    actions: [break-free]
    until:
      - {when: defeated, who: source}
      - {when: enters, who: source, moves: &any-move [stride, rush, forced], order: 1, if: not self.adjacent(source)}
      - {when: starts, who: self + source, if: not self.adjacent(source)}
    modifiers: [{leashed-to: source}]
    triggers:
      - when: leaving
        moves: *any-move
        if:
          is: source.in-play.adjacent and not next-square.adjacent(source)
          reads: it would take you away from the giver
        do: [cancel]
      - when: enters
        who: source
        moves: *any-move
        if: not self.adjacent(source)
        do:
          - by: source
            if: "last-square.free.within(1, leader)"
            slide: {squares: 1, who: leader, to: last-square.free, must: yes}
            else: [slide: {squares: 1, who: leader, to: self.around.free, must: yes}]
            reads: you are dragged 1 square after it
      - when: teleported
        who: self + source
        if: not self.adjacent(source)
        do: [{by: source, teleport: {who: leader, to: self.around, must: yes}}]
  draconic-majesty:
    sort: stance
    lasts: next-end
    triggers: [{when: ends, who: fighters.within(3) - self, do: [pull: {squares: 1, who: subject}]}]
  enthroned: {part-of: draconic-majesty, most: 1, worth: 0.4, modifiers: [stability]}
  toughness:
    triggers: [{when: arrives, limit: battle, do: [set-hp: {full: self.max-hp + 2, to: self.hp + 2, who: self}]}]
  makara:
    sort: token
    most: 1
    worth: 8
    icon: enlightenment
    modifiers: [{brv: 1, fth: 1, spd: 2, pos: 2, grants: [stability, regen, floats, ignores-terrain]}]
