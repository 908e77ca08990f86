style: medium
abilities: {hp: [5, 6, 7], brv: [3, 4, 5], fth: [3, 4, 5], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look:
  {body: slight, head: bamboofolk-calm, hair: long, dress: malong, headwear: flowers, weapon: flying-blades,
   shield: bowl, back: spirits, skin: "#b8784a", cloth: "#a8244a", accent: "#f0d8b0", glow: "#ffb890"}
traits:
  healing-spirit:
    triggers: [{when: starts, who: allies.adjacent, do: [heal: {who: subject}]}]
violences:
  sword-spirit:
    do:
      - inflict: {status: next-skewering, target: {ally: 1, range: 3}}
actions:
  spirit-break:
    name: Spirit Break!
    do:
      - choose: {target: {ally: 1, range: 3}}
      - {by: targets, use: inflict-violence}
  balahala-adlaws-blessing:
    name: Balahala Adlaw's Blessing
    beats: 2
    do:
      - inflict: {status: sunfire, target: {ally: all, burst: 2, range: 3}}
      - inflict: extra-tooth
  flood-god:
    beats: 2
    do:
      - inflict: {status: regen, stacks: 2, who: allies.seen}
conditions:
  sunfire:
    sort: token
    most: 1
    worth: 0.1
    icon: fire
    until: attack-ends
    triggers: [{when: attacking, may: yes, do: [element: fire]}]
gambits:
  die: 6
  rows:
    1: [stride, inflict-violence, inflict-violence]
    2-3: [stride, herbalist/hearten, spirit-break]
    4-5: [stride, balahala-adlaws-blessing]
    6: [stride, flood-god]
