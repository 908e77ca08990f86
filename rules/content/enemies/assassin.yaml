style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
look:
  {body: slight, head: catfolk, dress: wrap-jacket, headwear: hood, weapon: karambit, shield: dagger, back: smoke,
   skin: "#5a5060", cloth: "#2f2838", accent: "#c42a35", eyes: "#f0c030"}
traits:
  assassin:
    modifiers: [{hits: 1, if: attack.melee and target.staggered}]
violences:
  karambit:
    do:
      - attack: {reach: melee, element: air, ability: bravery, target: {any: 1}}
      - {if: (attack.hp-taken and target.critical) or target.defeated, may: yes, teleport: 1}
actions:
  shadows-strike-twice:
    do: [teleport: self.spd]
  shadowstep:
    do: [teleport: 2]
  long-shadowstep:
    name: Shadowstep
    do: [teleport: 3]
  anino-devaraja:
    beats: 2
    do:
      - repeat: {times: 2, do: [use: {action: inflict-violence, with: no-combo-breaker}]}
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [stride, inflict-violence, gatling]
    5-6: [shadows-strike-twice, inflict-violence, shadowstep]
    7-8: [long-shadowstep, anino-devaraja]
