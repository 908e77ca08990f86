style: raider
origin: demon
templates: [demon]
abilities: {hp: [6, 7, 8], brv: [6, 8, 10], fth: [6, 8, 10], pos: [3, 3, 4], res: [3, 3, 4], spd: [6, 6, 7]}
look: {body: broad, head: demon, hair: crest, dress: bahag, headwear: crescent, weapon: greatsword, back: barbed-tail,
       ink: "#4a0c14", skin: "#b82a2a", cloth: "#241a24", accent: "#e07a20", glow: "#ffb030"}
traits:
  unending-violence:
    triggers: [{when: gained, of: demon/fester, do: [rush: 4]}]
violences:
  hateful-wrath-strike:
    do:
      - attack:
          reach: melee
          element: fire
          ability: bravery
          target: {any: 1}
          modifiers: [{grants: skewering, if: target.staggered}]
actions:
  rejoice:
    beats: 2
    do:
      - use: inflict-violence
      - if: {is: targets.defeated and not targets.is(object), reads: that Defeats a fighter}
        do: [rush: 2, grant: {block: 1}]
  wild-swings:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {blast: 3}}
  carnage:
    beats: 2
    do:
      - rush:
          squares: 5
          each-square:
            - hits: {who: {is: enemies.adjacent - victims, reads: adjacent enemy not yet Hit by this}}
            - let: {name: victims, be: victims + enemies.adjacent}
              reads: ""
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [leap or stride, rejoice]
    5-6: [stride, wild-swings]
    7-8: [carnage, deflect]
