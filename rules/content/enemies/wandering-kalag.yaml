style: witch
origin: dead
rank: minion
ranked: yes
templates: [dead]
abilities: {hp: 1, brv: [3, 4, 5], fth: [5, 6, 7], pos: [4, 5, 6], res: [3, 4, 5], spd: [4, 5, 6]}
look: {body: wraith, head: skull, hair: none, dress: rags, headwear: veil, weapon: claws, skin: "#a9b8a8",
       cloth: "#3c3850", accent: "#8a9a88", glow: "#9dffb8"}
traits:
  grasping-ghost:
    modifiers:
      - grants: [conditioned-to-fire, conditioned-to-water, conditioned-to-air, conditioned-to-metal]
    triggers: [{when: ends, do: [pull: {squares: 1, target: {any: 1, range: 5}}]}]
violences:
  claws:
    do:
      - attack: {reach: melee, element: earth, ability: faith, target: {any: 1}}
      - inflict: bleed
actions:
  shriek:
    beats: 2
    do:
      - inflict: {status: lost-tooth, who: enemies.within(3)}
  grudge:
    note: should you fall before your next Fulmination, the one that you choose takes 2 Hits
    beats: 2
    do:
      - choose: {target: {fighter: 1, burst: 3}}
      - {if: targets, gain: {status: bearing-a-grudge, remember: {victim: targets}}}
      - {if: targets.among(friends), worth: -2}
conditions:
  # The Kalag holds it, since a fighter remembers only one giver of a condition and Minions act in crowds.
  bearing-a-grudge:
    name: Grudge
    sort: token
    most: 1
    icon: skull
    lasts: next-start
    modifiers: [{grants: begrudged, for: victim}]
    triggers: [{when: downed, do: [hits: {count: 2, who: victim}, remove]}]
  begrudged: {sort: token, harmful: yes, icon: skull, note: a Wandering Kalag's fall will hurt it}
gambits:
  die: 12
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence, shove]
    7-9: [stride, shriek]
    10-12: [stride, grudge]
