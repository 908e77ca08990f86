style: sharpshooter
rank: chief
abilities: {hp: 4, brv: [7, 9, 11], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [4, 5, 6]}
look:
  {body: giant, head: bamboofolk-fierce, hair: wild, dress: regalia, headwear: wide-hat, weapon: pistols,
   back: royal-cape, skin: "#b8784a", cloth: "#2f2838", accent: "#d8402a", metal: "#c08a48", glow: "#ff8a3a"}
traits:
  multigun:
    modifiers: [{grants: [no-dullness, no-combo-breaker], if: attack.ranged}]
  quick-reload:
    modifiers: [{reroll-up-to: 1}]
  bombardier:
    modifiers: [{hits: 1, if: attack.area}]
  phases:
    triggers: [{when: staggered, if: self.phase = 1, do: [become: {phase: 2}]}]
violences:
  arquebus:
    do: [attack: {reach: ranged, element: metal, ability: bravery, target: {any: 1, range: 7}}]
  lantaka:
    do: [attack: {reach: area, element: water, ability: bravery, target: {burst: 1, range: 4}}]
  terakul:
    do: [attack: {reach: area, element: fire, ability: bravery, target: {blast: 3}}]
actions:
  rainstorm:
    do: [rush: {squares: 5, midway: [true-hits: {who: enemies.within(1)}]}]
  rusak-astra:
    beats: 2
    do: &astra [hits: {target: {fighter: 1, range: battlefield}}]
  swift-rusak-astra:
    name: Rusak Astra
    do: *astra
  lawana-sinigidas-astra:
    name: Lawana Sinigida's Astra
    beats: 2
    do: [attack: {reach: area, element: fire, ability: both, target: {line: 7}}]
  nataraja-gunslinger:
    do: [rush: 4, gain: [spd+1, unerring]]
  vritra-chases-indra:
    do: [attack: {reach: area, element: fire, ability: both, target: {any: chosen, path: 7}}]
  indrastra:
    beats: 3
    do: [attack: {reach: area, element: fire, ability: both, target: {any: chosen, blast: 5}, with: overwhelming}]
  vajra-bullet-hell:
    beats: 4
    do: [inflict: {status: aim, stacks: 3, who: enemies}]
conditions:
  unerring:
    sort: token
    most: 1
    lasts: next-end
    icon: ranged
    modifiers: [{grants: [ignores-cover, ignores-blocking, ignores-screens], if: attack.ranged}]
  aim:
    sort: counter
    harmful: yes
    worth: 0.7
    icon: mark
    triggers: [{when: leaving, do: [true-hits: {who: self}, remove: {stacks: 1}]}]
gambits:
  - name: Gun Master
    die: 6
    rows:
      1-2: [stride, inflict-violence, inflict-violence, inflict-violence]
      3-4: [inflict-violence, rainstorm, rusak-astra]
      5-6: [stride, lawana-sinigidas-astra, rush-spd]
  - name: Gun God Channeling
    die: 6
    rows:
      1: [stride, inflict-violence, inflict-violence, inflict-violence]
      2: [inflict-violence, rainstorm, rainstorm, rainstorm]
      3: [stride, lawana-sinigidas-astra, swift-rusak-astra]
      4: [nataraja-gunslinger, swift-rusak-astra, rainstorm, vritra-chases-indra]
      5: [stride, indrastra]
      6: [vajra-bullet-hell]
