style: medium
origin: akai
templates: [akai]
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [4, 5, 6], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look: {body: broad, dress: malong, headwear: turban, weapon: drum, back: gong-halo,
  skin: "#b88050", cloth: "#5a2a86", accent: "#1f9a78", glow: "#cfe0ff"}
traits:
  resound:
    triggers: [{when: gained, of: akai/striving, do: [inflict: {status: resounding, stacks: 2, who: friends}]}]
violences:
  beat:
    worth: 0.5
    do:
      - choose: {target: {fighter: 1, range: 2}, as: quarry}
      - push:
          squares: 3
          midway:
            - if: not granted
              do:
                - choose: {who: allies - quarry, count: 1}
                - {by: targets, use: {action: inflict-violence, against: quarry}}
actions:
  epic-in-progress:
    name: Epic in Progress
    beats: 3
    do:
      - grant: {block: 2, who: allies}
  striking-gong-method:
    beats: 2
    do:
      - attack: {reach: area, element: air, ability: both, target: {blast: 3}}
      - let: {name: roused, be: allies.on(area)}
      - rush: {squares: 1, who: roused}
      - inflict: {status: [brv+1, fth+1], who: roused}
  thunderous:
    beats: 3
    do:
      - field: {kind: echoing-note, who: self.burst(1)}
conditions:
  # It mostly comes in the middle of an ally's attack, whose end would take an `extra-tooth` away unused.
  resounding:
    sort: token
    icon: melee
    worth: 0.6
    triggers: [{when: attacking, do: [modify: {attack-teeth: stacks}, remove]}]
  echoing-note:
    sort: field
    icon: blessing
    triggers: [{when: starts, if: self.among(source.allies), do: [gain: [spd+1, brv+1, fth+1]]}]
gambits:
  die: 6
  rows:
    1: [epic-in-progress]
    2-3: [stride, inflict-violence, deflect]
    4-5: [stride, striking-gong-method]
    6: [thunderous]
