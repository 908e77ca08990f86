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
          - by: other
            choose:
              who: subject.ring(1).where(it.distance > subject.distance)
              count: 1
              as: landing
          - choose: everything.within(4).on(landing + landing.behind(1) + landing.behind(2) + landing.behind(3))
          - hits: 1
          - inflict: unbalance
