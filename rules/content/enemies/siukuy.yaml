style: sharpshooter
origin: dead
templates: [dead]
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [2, 3, 4], res: [3, 4, 5], spd: [3, 3, 4]}
look: {body: wraith, head: fishfolk, dress: rags, weapon: trident, back: vines, skin: "#5f9a96", cloth: "#3c3850",
       accent: "#8a9a88", glow: "#9dffb8"}
traits:
  drown:
    triggers:
      - when: gaining
        of: dead/pile-of-grudges
        do: [gain: undertow]
violences:
  water-spout:
    do:
      - attack: {reach: ranged, element: water, ability: faith, target: {any: 1, range: 5}}
actions:
  water-jet:
    beats: 3
    worth: 1
    do:
      - rush: 4
      - terrain: {add: water, who: trail}
  water-spear:
    do:
      - inflict: {status: spd-1, target: {fighter: 1, range: 3}}
  water-beam:
    beats: 2
    do:
      - attack: {reach: area, element: water, ability: faith, target: {any: chosen, line: 10}}
  mystic-dive:
    name: Dive
    beats: 3
    do:
      - gain: {status: [pos+2, res+2, spd+2], lasts: next-end}
      - inflict: {status: slow, who: enemies.within(3)}
      - rush: 3
conditions:
  undertow:
    sort: token
    most: 1
    icon: dive
    note: this pile is a chasm
    part-of: dead/pile-of-grudges
    modifiers: [{overruns: self, for: enemies.where(it.size <= self.size)}]
    triggers:
      - {when: gained, of: dead/pile-of-grudges, do: [pull: {squares: 3, who: enemies.within(3)}]}
      - when: leaving
        who: fighters
        moves: [stride, rush, forced]
        if:
          is: next-square.on(self) and subject.size <= self.size and not (of(flying) or subject.is-granted(flies))
          reads: it would step onto you, is no larger than you and is not flying
        do:
          - cancel
          - {if: subject.is-granted(ignores-chasms), stop: }
          - roll: 100
          - if: roll > 65
            do: [leave: {who: subject}, true-hits: {count: 6, who: subject}]
        reads: it stops short and rolls as for a chasm
gambits:
  die: 6
  rows:
    1: [water-jet]
    2-3: [stride, water-spear, inflict-violence]
    4-5: [stride, water-beam]
    6: [mystic-dive]
