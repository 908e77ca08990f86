role: object
abilities: {hp: 20}
height: 4
traits:
  timber:
    gist: >-
      Blocking terrain, 4 levels high. Whoever destroys it fells it in a line 4 away from them: 1 Hit and Unbalance
      to all who are there
    triggers:
      - when: defeated
        do:
          - let: {name: away, be: self.ring(1).where(not other or it.distance(other) > self.distance(other))}
          - if: other.in-play
            do: [{by: other, choose: &landing {who: away, count: 1, as: landing}}]
            else: [choose: *landing]
          - choose: everything.within(4).on(landing + landing.behind(1) + landing.behind(2) + landing.behind(3))
          - hits: 1
          - inflict: unbalance
