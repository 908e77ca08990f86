role: object
traits:
  deep-sea-cold:
    gist: >-
      Interact to deal 1 True Hit to every adjacent fighter, you included, and freeze the adjacent squares until
      your next Fulmination ends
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
          - {if: other.defeated, remove: chill}
conditions:
  chill:
    gist: The ice round it lasts until the one who woke it ends their next Fulmination
    triggers:
      - when: lost
        do:
          - terrain: {add: water, who: shallows.in(frozen)}
          - terrain: {add: swimmable, who: deeps.in(frozen)}
          - terrain: {remove: frozen, who: ice}
