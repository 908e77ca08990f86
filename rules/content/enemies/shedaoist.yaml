style: sharpshooter
origin: baikhan
templates: [baikhan]
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [5, 6, 7], pos: [2, 3, 4], res: [3, 4, 5], spd: [3, 3, 4]}
look: {head: bamboofolk-calm, hair: braid, dress: robe, headwear: wide-hat, weapon: bow, back: quiver,
       skin: "#d9ac80", cloth: "#d0341f", accent: "#23202b", trim: "#f0c850"}
traits:
  way-of-water:
    triggers:
      - {when: ends, if: self.travelled = 0, do: [gain: stillness]}
      - {when: gained, of: baikhan/ignited, by: self, do: [inflict: {status: far-reaching, who: subject}]}
violences:
  loose:
    do:
      - attack: {reach: area, element: air, ability: faith, target: {line: 6}, with: [ignores-blocking, ignores-cover]}
actions:
  flow:
    beats: 3
    do: [gain: arrow-aloft]
  paralyzing-arrow:
    do:
      - inflict: {status: stop, lasts: next-end, target: {fighter: 1, range: 5}}
  endless-vigil:
    beats: 2
    do: [gain: endless-vigil-stance]
  naga-arrow:
    beats: 3
    do:
      - attack: {reach: area, element: water, ability: both, target: {path: 7}}
      - inflict: {status: unbalance, stacks: 1 + teeth(8)}
conditions:
  stillness: {sort: token, most: 1, icon: water, until: attack-ends, modifiers: [{true-hits: 2}]}
  far-reaching: {sort: token, most: 1, part-of: baikhan/ignited, icon: ranged, worth: 0.3, modifiers: [{range: 1}]}
  arrow-aloft:
    sort: token
    icon: ranged
    triggers:
      - when: starts
        who: fighters - self
        may: yes
        do: &drop [spend, hits: {target: {fighter: 1, range: battlefield}}]
      - {when: acted, who: fighters, if: active != self, may: yes, do: *drop}
  endless-vigil-stance:
    sort: stance
    lasts: next-start
    worth: 1.5
    triggers:
      - when: enters
        who: (fighters - self).in-range(5)
        may: yes
        limit: fulmination
        do: [true-hits: {who: subject}]
gambits:
  die: 6
  rows:
    1: [flow]
    2-3: [stride, inflict-violence, paralyzing-arrow]
    4-5: [stride, endless-vigil]
    6: [naga-arrow]
