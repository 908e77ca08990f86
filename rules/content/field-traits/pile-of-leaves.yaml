name: Pile of Leaves
role: object
solid: no
traits:
  scatter:
    gist: "Interact, or deal it air damage, to scatter it: every square in burst 1 becomes cover"
    triggers:
      - when: interacted
        do: &scatter
          - terrain: {add: cover, who: self.burst(1)}
          - defeat: self
      - {when: hurt, of: air, do: *scatter}
