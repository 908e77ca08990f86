traits:
  reckless-violence:
    modifiers: [{attack-teeth: strike - 1, if: strike >= 2}]
    triggers:
      - when: strike-starts
        if: strike >= 2
        do: [{gain: {status: fester, stacks: strike - 1 - self.stacks(fester)}, reads: gain a Fester}]
      - {when: defeated, if: not self.has(merged), do: [inflict: {status: eviscerate, who: enemies}]}
      # The last of the three is asked, so that all have Festered first.
      - when: strike-starts
        if:
          is: strike >= 2 and friends.is(demon).count = 3 and self = friends.is(demon).last
          reads: just 3 Demons are left, from Strike 2
        may: yes
        do:
          - by: (friends.is(demon).is(chief) + self).first
            do:
              - choose: {who: allies.is(demon), as: others}
              - set-hp: {who: self, full: self.max-hp + others.sum(it.max-hp), to: self.hp + others.sum(it.hp)}
              - gain:
                  status: violent-devil-god
                  remember:
                    bravery-gained: max(0, max(others.first.brv, others.last.brv) - self.brv)
                    faith-gained: max(0, max(others.first.fth, others.last.fth) - self.fth)
              - borrow: {what: [violence, technique], who: others}
              - inflict: {status: merged, who: others}
              - defeat: {who: others, absorbs: yes}
            reads: merge them into a Violent Devil God, with the HP and the actions of all
conditions:
  fester: {sort: counter, icon: melee, note: each stack shows a Tooth that Reckless Violence adds}
  violent-devil-god:
    sort: token
    most: 1
    icon: skull
    worth: 12
    modifiers:
      - endless-range
      - brv: {is: bravery-gained, reads: enough to match the best of the three}
        fth: {is: faith-gained, reads: enough to match the best of the three}
  merged: {name: a share in the Devil God, worth: 0, note: has merged into a Devil God}
