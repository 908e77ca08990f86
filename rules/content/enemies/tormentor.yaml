style: witch
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look:
  {body: slight, head: bamboofolk-fierce, hair: braid, dress: robe, headwear: blindfold, weapon: whip, shield: skull,
   back: smoke, skin: "#c0a090", cloth: "#4a1d66", accent: "#c23058", glow: "#ff5a8a"}
traits:
  torment:
    triggers:
      - {when: gaining, by: self, of: bane, do: [adjust: 1]}
      - {when: gained, by: self, of: bane, limit: action, do: [true-hits: {who: subject}]}
violences:
  blood-mantra:
    do:
      - attack: {reach: area, element: water, ability: faith, target: {enemy: all, burst: 1, range: 3}}
      - inflict: bleed
actions:
  frighten:
    do: &unsettle [inflict: {status: unbalance, stacks: 2, target: &near {fighter: 1, range: 3}}]
  pestilence:
    do: [inflict: {status: fray, stacks: 2, target: {enemy: 1, range: 3}}]
  slide-4:
    name: Slide 4
    do: [slide: {squares: 4, target: {enemy: 1, range: 4}}]
  doubt-mind-curse:
    name: Doubt Mind-Curse
    do: [inflict: {status: fth-1, target: *near}]
  blinding-lights:
    do: [inflict: {status: daze, stacks: 2, target: *near}]
  tearing-hex:
    do: *unsettle
  destroy-manikin:
    do: [inflict: {status: sunder, target: *near}]
  horrify:
    do: [inflict: {status: stun, target: *near}]
gambits:
  die: 12
  rows:
    1-3: [stride, inflict-violence, frighten]
    4-6: [teleport-3, pestilence, inflict-violence]
    7-9: [slide-4, doubt-mind-curse, blinding-lights]
    10-12: [tearing-hex, destroy-manikin, horrify]
