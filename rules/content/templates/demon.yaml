traits:
  reckless-violence:
    modifiers: [{attack-teeth: strike - 1, if: strike >= 2}]
    triggers:
      - when: strike-starts
        if: strike >= 2
        do: [gain: {status: fester, stacks: strike - 1 - self.stacks(fester)}]
        reads: bring your Fester up to 1 for each Strike after the first
      - {when: defeated, if: not self.has(merged), do: [inflict: {status: eviscerate, who: enemies}]}
      # The last of the three is asked, so that all have Festered first.
      - when: strike-starts
        if:
          is: strike >= 2 and friends.is(demon).count = 3 and self = friends.is(demon).last
          reads: exactly 3 Demons are left on your side in Strike 2 or later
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
              - defeat: {who: others, absorbs: yes, saying: is merged into the Devil God}
            reads: merge them into a Violent Devil God, with their summed HP and all their actions
conditions:
  fester: {sort: counter, icon: melee, note: each stack shows a Tooth that Reckless Violence adds}
  violent-devil-god:
    sort: token
    look: {body: four-armed, back: flame-halo}
    most: 1
    icon: skull
    worth: 12
    modifiers:
      - endless-range
      - brv: {is: bravery-gained, reads: enough to match the best of the three}
        fth: {is: faith-gained, reads: enough to match the best of the three}
  merged: {name: a share in the Devil God, worth: 0, note: has merged into a Devil God}
