role: object
traits:
  deep-sea-cold:
    name: Deep-Sea Cold
    triggers:
      - when: interacted
        do:
          - remove: chill
          - true-hits: {who: fighters.adjacent}
          - gain:
              status: chill
              source: other
              lasts: source-next-end
              remember:
                ice: around - terrain(frozen)
                shallows: around.in(water)
                deeps: around.in(swimmable)
          - terrain: {add: frozen, who: around}
conditions:
  chill:
    triggers:
      - when: lost
        do:
          - terrain: {add: water, who: shallows.in(frozen)}
          - terrain: {add: swimmable, who: deeps.in(frozen)}
          - terrain: {remove: frozen, who: ice}
