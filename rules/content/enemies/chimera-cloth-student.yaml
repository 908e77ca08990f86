style: raider
origin: baikhan
templates: [baikhan]
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [4, 5, 6], pos: [3, 3, 4], res: [3, 3, 4], spd: [4, 5, 6]}
look: {body: slight, head: bamboofolk-calm, hair: twin-buns, dress: wrap-jacket, weapon: fists, back: rain-cape,
       skin: "#d9ac80", cloth: "#d0341f", accent: "#23202b", trim: "#f0c850"}
traits:
  always-ready:
    modifiers: &ready
      - {grants: [ignores-provoke, ignores-stealth]}
      - {grants: [no-vantage, no-flanking], incoming: yes}
    triggers:
      - when: gained
        of: baikhan/ignited
        by: self
        do: [teleport: {squares: 1, who: subject}, inflict: {status: made-ready, who: subject}]
violences:
  sleeve-flurry:
    do:
      - attack: {reach: area, element: metal, ability: bravery, target: {burst: 1}}
actions:
  walk-on-smoke-style:
    name: Walk on Smoke Style
    do: [rush: {squares: 4, with: flies}]
  dragon-state:
    do: [gain: {status: pos+2, lasts: next-start}]
  reciprocate-stance:
    do: [gain: reciprocating]
  silk-chakra:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: both, target: {line: 6}}
conditions:
  made-ready: {sort: token, most: 1, part-of: baikhan/ignited, icon: raider, worth: 0.3, modifiers: *ready}
  reciprocating:
    name: Reciprocate Stance
    sort: stance
    lasts: next-start
    triggers:
      - when: attacked
        may: yes
        do:
          - remove
          - inflict: {status: owed-a-blow, who: attacker}
          - use: {action: inflict-violence, modifiers: [{hits: 1, if: target.has(owed-a-blow)}]}
          - remove: {status: owed-a-blow, who: other}
  owed-a-blow: {name: a blow owed, worth: 0, note: is the one who attacked}
gambits:
  die: 8
  rows:
    1-2: [stride, walk-on-smoke-style, inflict-violence]
    3-4: [rush-5, dragon-state, inflict-violence]
    5-6: [stride, reciprocate-stance]
    7-8: [walk-on-smoke-style, silk-chakra]
