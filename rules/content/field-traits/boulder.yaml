role: object
traits:
  rolling:
    modifiers: [gives-cover]
    triggers:
      - when: being-forced
        do:
          - cancel
          - hurtle:
              heading: heading
              plough: [hits: 2, slide: {squares: target.size + 1, to: aside}]
      - {when: collides, do: [cancel, hits: {count: 2, who: self}]}
