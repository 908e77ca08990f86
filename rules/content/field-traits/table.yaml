role: object
abilities: {hp: 4}
traits:
  flip:
    triggers:
      - when: interacted
        do:
          - {by: other, wall: {who: subject, durability: subject.hp}}
          - defeat: self
