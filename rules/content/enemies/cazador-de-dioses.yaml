name: Cazador de Dioses
style: sharpshooter
origin: pale-king
templates: [pale-king]
rank: brave
ranked: yes
abilities: {hp: [10, 12, 14], brv: [4, 6, 8], fth: [4, 6, 8], pos: [2, 3, 4], res: [3, 4, 5], spd: 6}
look: {body: lean, head: birdfolk, dress: coat, headwear: wide-hat, weapon: baril, back: smoke, skin: "#3a3448",
  cloth: "#8e1428", accent: "#26202e", glow: "#ff4a5a", eyes: "#e02038"}
traits:
  sidereal-bullet-cazador:
    modifiers:
      - {grants: sharpness, if: target.has(mark)}
      - {grants: dullness, incoming: yes, if: attack.melee}
violences:
  sidereal-rifle:
    do:
      - attack: {reach: ranged, element: fire, ability: bravery, target: {any: 1, range: 15}, with: skewering}
      - inflict: marked
actions:
  shadeflesh:
    do: [gain: shaded]
  aim:
    do:
      - inflict: {status: sunder, stacks: 2, who: enemies.has(mark)}
  arrows-from-heaven:
    name: Arrows from Heaven
    beats: 2
    do:
      - repeat: {times: 2, do: [use: {action: inflict-violence, with: no-combo-breaker}]}
  bounty:
    beats: 2
    do:
      - inflict: {status: marked, target: {enemy: all, burst: 5}}
  in-the-walls:
    name: It's in the Walls
    do:
      - true-hits: {who: fighters.has(mark)}
conditions:
  shaded:
    name: Shadeflesh
    sort: token
    most: 1
    lasts: next-end
    icon: stealth
    modifiers: [cover]
    triggers: [{when: hurt, do: [hits: {who: enemies.within(2)}]}]
gambits:
  die: 6
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [teleport-5, inflict-violence, shadeflesh]
    5: [aim, arrows-from-heaven]
    6: [bounty, in-the-walls]
