includes: [folk]
traits:
  divine-striving:
    triggers: [{when: downed, who: fighters, if: self.hp > 0, do: [gain: striving]}]
conditions:
  striving:
    sort: boon
    icon: moongleam
    worth: 2
    modifiers: [{brv: 1, fth: 1, pos: 1, res: 1, spd: 1, grants: skewering}]
    triggers: [{when: lost, do: [heal: {amount: 2, who: self}]}]
