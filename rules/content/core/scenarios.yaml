# Each Kadungganan holds the trait that is named after the Scenario.
traits:
  escort-scenario:
    name: Escort Duty
    actions: [escape]
    triggers:
      - when: ends
        order: 9
        if: self.has(escaping) and self.on(zone(escape))
        do:
          - by: allies.is(escort).adjacent.where(not it.enemies.adjacent(it))
            leave: escaped
            reads: take along each adjacent Escort that has no enemy adjacent to it
          - leave: escaped
  last-stand-scenario:
    name: Preparation
    triggers:
      - when: battle-starts
        may: yes
        do:
          - choose: {who: zone(last-stand).burst(2).free - zone(last-stand), count: 1}
          - either:
              Blocking terrain: [terrain: blocking]
              Difficult terrain: [terrain: difficult]

actions:
  escape:
    needs: self.on(zone(escape))
    do:
      - gain: escaping
      - worth: >-
          either(allies.is(escort), either(allies.is(escort).adjacent.where(not it.enemies.adjacent(it)), 50, -9), 9)
      - end: fulmination

conditions:
  escaping:
    most: 1
    worth: 0
    lasts: this-fulmination
    note: you leave the battle as this Fulmination ends, along with an adjacent Escort that has no enemy beside it
