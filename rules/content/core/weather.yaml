conditions:
  clear: {sort: weather, note: changes nothing}
  light-rain:
    sort: weather
    modifiers: [{range: -1, if: attack.ranged}]
  storm:
    sort: weather
    modifiers: &storm
      - {range: -1, grants: dullness, if: attack.ranged}
      - {grants: half-speed, if: not self.roofed}
  thunderstorm:
    sort: weather
    modifiers: *storm
    triggers:
      - when: starts
        order: 9
        if: not self.roofed
        do:
          - roll: 100
          - {if: roll <= 10, true-hits: {who: self}}
  falling-leaves:
    sort: weather
    modifiers: [{grants: cover, if: strike = 1}]
  sun-scorn:
    sort: weather
    note: Fray hurts twice as much
    modifiers: [{hits: 1, if: attack.fire}]
  moongleam:
    sort: weather
    modifiers: [{lost-hits: 1, if: attack.area}]
    triggers:
      - when: starts
        order: 9
        if: strike >= 3
        do:
          - roll: 100
          - {if: roll <= 30, gain: daze}
  hunting-moon:
    sort: weather
    modifiers: [cover]
  night:
    sort: weather
    modifiers: [{grants: cover, if: not self.lit}]
