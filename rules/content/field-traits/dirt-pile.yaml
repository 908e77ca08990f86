role: object
solid: no
traits:
  kicked-up:
    gist: Interact to kick dirt at a fighter adjacent to it, for Daze x3
    modifiers: [cannot-be-moved]
    triggers:
      - when: interacted
        do:
          - {by: other, inflict: {status: daze, stacks: 3, target: {fighter: 1, from: subject}}}
  trampled:
    gist: It is gone once a fighter moves into it
    triggers:
      - when: enters
        who: fighters.on(self)
        moves: [stride, rush, forced]
        if: not of(aloft)
        do: [defeat: self]
