role: object
traits:
  rolling:
    gist: >-
      Cover. Any forced movement sets it rolling straight on. A fighter in its way suffers 2 Hits and is slid aside;
      whatever stops it deals it 2 Hits
    modifiers: [gives-cover, {grants: unhurt-by-collisions, for: fighters, if: subject = self}]
    triggers:
      - when: being-forced
        do:
          - cancel
          - hurtle:
              heading: heading
              plough:
                - if: target.among(fighters)
                  do: [hits: 2, slide: {squares: target.size + 1, to: aside, must: yes}]
      - {when: collides, do: [adjust: 1]}
