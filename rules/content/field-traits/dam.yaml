role: object
abilities: {hp: 6}
span: [3, 1]
height: sheer
traits:
  flood:
    gist: >-
      Blocking terrain. Once it is destroyed, all ground at its level or lower becomes water, which is deep from
      Elevation -2 down
    triggers:
      - when: defeated
        do:
          - let:
              name: low-ground
              be: squares.where(it.elevation <= self.elevation) - terrain(chasm) - terrain(blocking)
          - terrain: {add: swimmable, remove: [water, burning], who: low-ground.where(it.elevation <= -2)}
          - terrain: {add: water, who: low-ground - terrain(swimmable)}
