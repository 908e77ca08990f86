role: object
traits:
  capped:
    gist: >-
      Interact to lift the rock. You can then loose it once, free, before any action: 2 Hits and Juggle to every
      fighter in burst 1
    triggers:
      - when: interacted
        do: [become: open-geyser, gain: {status: uncapped, source: other}]
  bedrock:
    gist: It cannot be moved, attacked or hurt
    modifiers: [{grants: [cannot-be-moved, immune]}, {grants: cannot-target, incoming: yes, if: attack}]
actions:
  erupt:
    name: Loose the Geyser
    beats: 0
    anytime: yes
    do:
      - choose: {who: objects.has-from(uncapped), count: 1}
      - by: targets
        do:
          - choose: fighters.within(1)
          - hits: 2
          - inflict: juggle
          - defeat: self
conditions:
  uncapped:
    gist: "Whoever opened it can loose it before any action: 2 Hits and Juggle to every fighter in burst 1"
    modifiers: [{grants: geyser-at-hand, for: source}]
  geyser-at-hand: {name: a geyser at hand, actions: [erupt]}
summons:
  open-geyser: {role: object, has: [bedrock]}
