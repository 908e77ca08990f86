name: Pile of Leaves
role: object
solid: no
traits:
  scatter:
    triggers:
      - when: interacted
        do: &scatter
          - terrain: {add: cover, who: self.burst(1)}
          - defeat: self
      - {when: hurt, of: air, do: *scatter}
