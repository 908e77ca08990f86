includes: [folk]
traits:
  ashen-conquest:
    modifiers: [{grants: in-line, if: allies.is(virbanwa).adjacent}]
    triggers:
      - when: starts
        if: self.has(in-line)
        do:
          - let:
              name: line
              be:
                is: allies.is(virbanwa).linked + allies.within(2).where(it.is(heneral) or self.is(heneral))
                reads: the allies In Line with you
          - either:
              One by one: [{by: self + line, use: keep-step}]
              All the same way: [{may: yes, march: line}]
actions:
  keep-step:
    beats: 0
    do: [rush: {squares: 1, keeping: allies.is(virbanwa)}]
conditions:
  in-line: {name: In Line, sort: token, icon: defend, modifiers: [{defends: 1}]}
