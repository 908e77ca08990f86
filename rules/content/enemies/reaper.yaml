style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
look:
  {head: bamboofolk-elder, hair: long, dress: rags, headwear: wide-hat, weapon: scythe, back: rain-cape,
   skin: "#9a6a48", hair-colour: "#cfc8d6", cloth: "#4a2434", accent: "#8a7a4a"}
traits:
  dig:
    modifiers: [{grants: [floats, passes-terrain, ignores-chasms], immunity: yes}]
    triggers:
      - when: battle-starts
        do: [terrain: {add: chasm, target: {square: 1, range: battlefield, where: it.free.beyond(6)}}]
      - when: starts
        may: yes
        do:
          - choose: {target: {square: 1, where: it.free}}
          - {if: target.in(difficult), terrain: {add: chasm, remove: difficult}, else: [terrain: difficult]}
violences:
  reap:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {path: 3}}
      - inflict: {status: reaped, who: targets.hit}
actions:
  bring-to-hell:
    beats: 3
    do:
      - attack: {reach: area, element: earth, ability: bravery, target: {burst: 2}}
      - &churn {terrain: {add: difficult, who: area.free}}
  harvest:
    beats: 2
    do:
      - choose: enemies.has(mark)
      - pull: 2
      - hits: 1
  deep-cut:
    do:
      - attack: {reach: area, element: earth, ability: bravery, target: {line: 3}}
      - *churn
  arise:
    do:
      - teleport: {to: brink}
conditions:
  reaped: {sort: mark, lasts: battle, most: 1, worth: 0.5}
gambits:
  die: 8
  rows:
    1-2: [bring-to-hell]
    3-4: [stride, harvest]
    5-6: [stride, deep-cut, arise]
    7-8: [arise, inflict-violence, stride]
