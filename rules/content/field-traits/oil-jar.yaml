role: object
solid: no
traits:
  explosive:
    gist: >-
      Fire damage bursts it: 2 True Hits to every fighter in burst 1. Those squares start burning, and any oil jar
      on them bursts too
    triggers:
      - when: hurt
        of: [fire, burning]
        do:
          - gain: alight
          # One loop for the whole chain, so that a storehouse of jars does not nest a trigger for each.
          - repeat:
              times: count(objects.is(oil-jar))
              do:
                - by: objects.has(alight)
                  do:
                    - true-hits: {count: 2, element: fire, who: fighters.within(1)}
                    - terrain: {add: burning, who: self.burst(1)}
                    - inflict: {status: alight, who: objects.is(oil-jar).within(1)}
                    - defeat: self
conditions:
  alight: {most: 1, note: about to explode}
