role: object
size: 1/2
traits:
  agitated:
    triggers:
      - when: hurt
        do: &explode
          - true-hits: {count: 2, who: fighters.within(3)}
          - defeat: self
      - {when: interacted, do: *explode}
