style: witch
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look:
  {head: deerfolk, dress: mantle, weapon: censer, shield: bowl, back: spirits, skin: "#a87850", cloth: "#5a2d86",
   accent: "#e0c8a0", glow: "#c890ff"}
traits:
  summoning-ritual:
    triggers:
      - {when: arrives, do: [summon: {kind: spirit, to: range(5), most: 3}]}
      - {when: attack-ends, if: targets.hit, may: yes, do: [summon: {kind: spirit, to: targets.hit.around, most: 3}]}
violences:
  channel-spirit:
    do:
      - attack: {reach: ranged, element: air, ability: faith, target: {any: 1, range: 3}}
      - {by: summons.is(spirit), true-hits: {who: enemies.adjacent}}
actions:
  god-call:
    do:
      - pull: {squares: 1, who: "enemies.within(2, summons.is(spirit))", from: summons.is(spirit)}
  faith-unending:
    do: [heal: {who: summons.is(spirit)}]
  fury-diwa:
    do: [rush: {squares: 1, who: summons.is(spirit)}]
  reprimand:
    do: [inflict: {status: stop, who: enemies.adjacent(summons.is(spirit))}]
  ancestors-vengeance:
    name: Ancestor's Vengeance
    beats: 2
    do: [gain: vengeance]
conditions:
  vengeance:
    name: Ancestor's Vengeance
    sort: token
    most: 1
    lasts: next-end
    icon: skull
    triggers: [{when: downed, who: summons.is(spirit), do: [true-hits: {count: 2, who: other}]}]
summons:
  spirit:
    role: summon
    look: {body: wisp, glow: "#c890ff", cloth: "#5a2d86"}
    traits:
      haunted-ground:
        modifiers: [{difficult: around, for: fighters}]
gambits:
  die: 12
  rows:
    1-3: [inflict-violence, inflict-violence, inflict-violence]
    4-6: [teleport-3, god-call, inflict-violence]
    7-9: [faith-unending, fury-diwa, reprimand]
    10-12: [inflict-violence, ancestors-vengeance]
