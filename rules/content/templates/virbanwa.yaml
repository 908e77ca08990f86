includes: [folk]
traits:
  ashen-conquest:
    modifiers: [{grants: in-line, if: allies.is(virbanwa).adjacent}]
    triggers:
      - when: starts
        if: self.has(in-line)
        do:
          - by: self + allies.is(virbanwa).linked + allies.within(2).where(it.is(heneral) or self.is(heneral))
            use: keep-step
actions:
  keep-step:
    beats: 0
    do:
      - let: {name: neighbours, be: allies.is(virbanwa).adjacent}
      - let: {name: command, be: allies.within(2).where(it.is(heneral) or self.is(heneral))}
      - rush:
          squares: 1
          to: "around.where(neighbours.adjacent(it) = neighbours and command.within(2, it) = command)"
conditions:
  in-line: {name: In Line, sort: token, icon: defend, modifiers: [{defends: 1}]}
