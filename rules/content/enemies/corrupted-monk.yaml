style: medium
origin: demon
templates: [demon]
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [4, 5, 6], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look: {head: demon, hair: none, dress: monk, headwear: salakot, weapon: crozier, shield: bowl, skin: "#b82a2a",
       cloth: "#241a24", accent: "#e07a20", glow: "#ffb030"}
traits:
  tumult:
    triggers: [{when: gained, of: demon/fester, do: [grant: {block: 1, who: allies}]}]
violences:
  consecrate:
    do:
      - attack: {reach: area, element: water, ability: faith, target: {enemy: all, burst: 2}}
      - {if: not self.has(unblessed-ground), gain: {status: unblessed-ground, remember: {consecrated-squares: area}}}
actions:
  antigod-field:
    beats: 3
    do:
      - field: {kind: antigod-ground, target: {square: all, burst: 2, range: 3}}
  feed-corpses:
    do:
      - heal: {target: {ally: 1}}
  obscenities-against-the-deva:
    do:
      - inflict: {status: extra-tooth, who: allies.within(2)}
  hell-fog:
    beats: 3
    do:
      - {if: allies.within(3), inflict: {status: hellfire, who: allies.within(3)}}
      - inflict: {status: fray, stacks: 2, who: enemies.within(3)}
conditions:
  unblessed-ground:
    sort: token
    most: 1
    lasts: next-start
    icon: area
    worth: 0.3
    modifiers: [{dangerous: consecrated-squares, for: enemies}]
    triggers:
      - when: acted
        of: consecrate
        do:
          - let: {name: consecrated-squares, be: consecrated-squares + self.burst(2)}
          - gain: {status: unblessed-ground, remember: {consecrated-squares: consecrated-squares}}
        reads: add the squares in burst 2 to them
  antigod-ground:
    name: Antigod Field
    sort: field
    icon: embers
    modifiers: [{attack-teeth: 2, if: self.is(demon)}]
  hellfire:
    sort: token
    icon: fire
    until: attack-ends
    modifiers: [{hits: stacks}]
    triggers: [{when: attacking, if: not attack.fire, may: yes, do: [element: fire]}]
gambits:
  die: 6
  rows:
    1: [antigod-field]
    2-3: [stride, inflict-violence, feed-corpses]
    4-5: [stride, inflict-violence, obscenities-against-the-deva]
    6: [hell-fog]
