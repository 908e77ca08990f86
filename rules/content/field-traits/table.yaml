role: object
abilities: {hp: 4}
traits:
  flip:
    gist: It can be pushed. Interact to flip it into a wall, on a side of its square that you choose
    triggers:
      - when: interacted
        do:
          - {by: other, wall: {who: subject, durability: subject.hp}}
          - {if: walls-built, defeat: self}
