role: object
size: 1/2
traits:
  agitated:
    gist: "Any damage, or an Interact, makes it explode: 2 True Hits to every fighter in burst 3"
    triggers:
      - when: hurt
        do: &explode
          - true-hits: {count: 2, who: fighters.within(3)}
          - defeat: self
      - {when: interacted, do: *explode}
