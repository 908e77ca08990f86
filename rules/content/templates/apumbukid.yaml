includes: [folk]
traits:
  warriors-of-the-world:
    name: Warriors of the World!
    modifiers: [{grants: [floats, passes-terrain, ignores-chasms], immunity: yes}]
    triggers:
      - when: battle-starts
        limit: {per: battle, shared: yes}
        do:
          - repeat:
              times: 2
              do:
                - terrain:
                    add: tall-grass
                    target: {square: 1, range: 2, where: it.bare.free and not it.beside(tall-grass)}
          - repeat:
              times: 3
              do: &sprout
                - terrain:
                    add: tall-grass
                    target: {square: 1, range: battlefield, where: it.bare.free and not it.beside(tall-grass)}
      - {when: strike-starts, if: strike >= 2, limit: {per: strike, shared: yes}, do: *sprout}
      - {when: starts, if: self.beside(tall-grass), do: [gain: hiyang]}
      - when: starts
        if: self.in(tall-grass)
        may: yes
        do: &slip [teleport: {to: terrain(tall-grass)}]
      - {when: enters, moves: [stride, rush], if: self.in(tall-grass), may: yes, do: *slip}
conditions:
  hiyang: {sort: modifier, most: 1, lasts: next-start, worth: 2, modifiers: [{brv: 1, fth: 1, pos: 1, res: 1}]}
