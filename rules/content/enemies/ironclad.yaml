style: sentinel
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look:
  {body: broad, head: bamboofolk-veiled, dress: plate, headwear: great-helm, weapon: panabas, shield: kalasag,
   skin: "#a66a40", cloth: "#7c1c2c", metal: "#77748a", trim: "#b87838"}
traits:
  brute:
    modifiers: [{protection: 1, if: not self.has(dented)}]
    triggers:
      - {when: struck, if: cancelled-hits or hits, do: [gain: dented]}
      - {when: defended, do: [gain: dented]}
violences:
  panabas:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - inflict: eviscerate
actions:
  opportunity:
    do: [gain: {status: opportunity, stacks: 2}]
  quake:
    beats: 2
    do:
      - attack: {reach: area, element: earth, ability: bravery, target: {enemy: all, burst: 1, range: 1}}
      - inflict: stop
  shield-bash:
    do:
      - attack:
          {reach: melee, element: metal, ability: bravery, target: {fighter: 1}, modifiers: [attack-teeth: self.block]}
conditions:
  dented:
    lasts: this-fulmination
    until: {when: starts, who: fighters, order: -9}
    most: 1
    worth: 0
    note: has been Hit in this Fulmination
  opportunity:
    sort: boon
    icon: sentinel
    triggers: [{when: leaving, who: enemies.adjacent, do: [true-hits: {who: subject}]}]
gambits:
  die: 10
  rows:
    1-3: [stride, inflict-violence, guardian/stalwart]
    4-6: [stride, inflict-violence, opportunity]
    7-9: [stride, quake]
    10: [stride, guardian/shield-up, shield-bash]
