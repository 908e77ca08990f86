style: medium
origin: dead
templates: [dead]
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [4, 5, 6], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look: {body: wisp, glow: "#ff9a3c", coat: "#c8442c", cloth: "#3c3850", accent: "#8a9a88"}
traits:
  watchlight:
    modifiers: [{grants: protect, for: allies.within(2)}]
violences:
  embers:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {enemy: all, burst: 1}}
      - inflict: {status: brv+2, who: allies}
actions:
  streak:
    beats: 3
    do:
      - rush:
          squares: 6
          straight: yes
          with: passes-enemies
          through: [{if: target.among(enemies), inflict: fray}, {if: target.among(allies), inflict: regen}]
  guiding-warmth:
    do:
      - inflict: {status: res+2, who: allies.within(2)}
  alight:
    do:
      - inflict: {status: fth+2, who: allies.within(2)}
  emblazon:
    beats: 3
    do:
      - {if: allies.within(3), inflict: {status: emblazoned, who: allies.within(3)}}
      - inflict: {status: fray, stacks: 2, who: enemies.within(3)}
conditions:
  emblazoned:
    sort: token
    icon: fire
    until: attack-ends
    modifiers: [{hits: stacks}]
    triggers: [{when: attacking, if: not attack.fire, may: yes, do: [element: fire]}]
gambits:
  die: 6
  rows:
    1: [streak]
    2-3: [stride, inflict-violence, guiding-warmth]
    4-5: [stride, inflict-violence, alight]
    6: [emblazon]
