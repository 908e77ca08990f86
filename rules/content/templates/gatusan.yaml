includes: [folk]
traits:
  time-to-raid:
    name: It's Time to Raid!
    modifiers: [{grants: skewering, if: target.has(raid-target)}]
    triggers:
      - when: strike-starts
        if: not enemies.has(raid-target)
        do: [inflict: {status: raid-target, target: {enemy: 1, range: battlefield}}]
      - {when: downed, who: enemies.has(raid-target), do: [heal: {who: self}, rush: 1]}
conditions:
  raid-target:
    sort: token
    most: 1
    harmful: yes
    lasts: this-strike
    icon: mark
    note: Gatusan attacks on it have Skewering
