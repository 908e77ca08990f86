name: Pile of Leaves
role: object
solid: no
traits:
  scatter:
    gist: >-
      Interact with it as the first Beat of a Fulmination, or deal it air damage, to scatter it: every square in
      burst 1 becomes cover
    modifiers:
      - {grants: cannot-target, incoming: yes, if: self.has(out-of-time)}
    triggers:
      - {when: acted, who: active, if: amount, do: [gain: too-late]}
      - {when: acting, who: active, of: interact, if: self.has(too-late), do: [gain: out-of-time]}
      - when: interacted
        do: &scatter
          - terrain: {add: cover, who: self.burst(1)}
          - defeat: self
      - {when: hurt, of: air, do: *scatter}
conditions:
  too-late: {most: 1, worth: 0, lasts: this-fulmination}
  out-of-time: {most: 1, worth: 0, part-of: too-late, until: {when: acted, who: active}}
