style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
look:
  {body: broad, head: bamboofolk-fierce, hair: flame, dress: pelt, weapon: greatsword, skin: "#b5653c",
   hair-colour: "#d8402a", cloth: "#8e1c28", coat: "#6b4430", ink: "#2a1420"}
traits:
  rage:
    triggers: [{when: staggered, do: [gain: raging]}]
violences:
  fury:
    do:
      - if: self.has(raging)
        attack: {reach: melee, element: fire, ability: both, target: {any: 1}}
        else: [attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}]
actions:
  berserk:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: both, target: {fighter: all, blast: 3}}
  temper:
    do:
      - gain: next-skewering
      - {if: self.has(raging), gain: next-overwhelming}
  fell-cleave:
    beats: 2
    do:
      - repeat: {times: 3, do: [use: {action: inflict-violence, with: no-combo-breaker}]}
conditions:
  raging: {sort: token, most: 1, worth: 3, icon: fire, modifiers: [{brv: 2, fth: 2, spd: 2}]}
gambits:
  die: 8
  rows:
    1-2: [stride, inflict-violence, stride]
    3-4: [stride, berserk]
    5-6: [temper, stride, inflict-violence]
    7-8: [stride, fell-cleave]
