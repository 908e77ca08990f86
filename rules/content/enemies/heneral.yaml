style: medium
origin: virbanwa
templates: [virbanwa]
abilities: {hp: [6, 7, 8], brv: [4, 5, 6], fth: [3, 4, 5], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look: {head: bamboofolk-bearded, dress: coat, headwear: wide-hat, weapon: rapier, back: banner,
  skin: "#c08a5c", cloth: "#55505c", accent: "#a8202e", glow: "#ffd890"}
traits:
  commander:
    modifiers:
      - {grants: virbanwa/in-line, for: friends.within(2), if: allies.within(2)}
      - grants: commanded
        for: {is: allies.within(2) + allies.is(virbanwa).linked, reads: the rest of your line}
violences:
  fuego:
    do:
      - attack: {reach: ranged, element: fire, ability: bravery, target: {any: 1, range: 3}}
      - if: not granted
        do:
          - choose: {who: allies.has(virbanwa/in-line), count: 1}
          - {by: targets, use: inflict-violence}
actions:
  march:
    beats: 3
    worth: 1
    do:
      - let:
          name: line
          be: allies.is(virbanwa).linked + allies.within(2)
        reads: your line is the allies in burst 2, and those in one chain of adjacent Virbanwa with you
      - either:
          All the same way: [repeat: {times: 3, do: [march: line]}]
          One by one: [repeat: {times: 3, do: [rush: {squares: 1, who: self + line, keeping: friends}]}]
  inspire:
    do:
      - inflict: {status: extra-tooth, target: {ally: 1, range: 3}}
  commandeer:
    beats: 2
    do:
      - {if: allies.has(virbanwa/in-line), choose: {who: allies.has(virbanwa/in-line), count: 2}}
      - by: targets
        do: [use: inflict-violence, {if: targets, let: {name: strikers, be: strikers + self}}]
        reads: have each of them Inflict Violence
      - if: {is: strikers.count < 2, reads: fewer than 2 do so}
        hits: {target: {enemy: all, blast: 3}}
  recruit:
    beats: 3
    do: [summon: conscript]
conditions:
  commanded:
    sort: token
    icon: flag
    note: In Line with a Heneral
    modifiers: [{hp-floor: 1, if: not self.is(heneral)}]
gambits:
  die: 6
  rows:
    1: [march]
    2-3: [stride, inflict-violence, inspire]
    4-5: [stride, commandeer]
    6: [recruit]
