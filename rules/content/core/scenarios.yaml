# Each Kadungganan holds the trait that is named after the Scenario.
traits:
  escort-scenario:
    name: Escort Duty
    actions: [escape]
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
      - {by: allies.is(escort).adjacent.where(not it.enemies.adjacent(it)), leave: escaped}
      - leave: escaped
