style: raider
origin: dead
templates: [dead]
abilities: {hp: [6, 7, 8], brv: [6, 8, 10], fth: [6, 8, 10], pos: [3, 3, 4], res: [3, 3, 4], spd: [4, 5, 6]}
look: {body: small, head: ghoul, hair: long, dress: tapis, weapon: claws, skin: "#a9b8a8", cloth: "#3c3850",
       accent: "#8a9a88", glow: "#9dffb8"}
traits:
  clattering-ghost:
    triggers: [{when: after-attack, do: [rush: 1]}]
violences:
  claws:
    do:
      - attack: {reach: melee, element: earth, ability: faith, target: {any: 1}}
      - inflict: clawed
actions:
  rip:
    do:
      - inflict: {status: eviscerate, target: {fighter: 1}}
  jumping-ghost:
    beats: 2
    needs: not self.has(clinging)
    do:
      - rush: {squares: 3, straight: yes, rams: yes}
      - if: rammed
        do: [carry: {who: self, by: rammed}, gain: {status: clinging, source: rammed}]
        reads: if you ram one, share its square and gain Clinging from it
  leap-free:
    worth: 0.5
    do: [remove: clinging]
  unhinge-jaw:
    beats: 2
    do:
      - gain: {status: stability, lasts: next-start}
      - pull: {squares: 2, target: {enemy: 1, range: 3}}
  devour:
    do:
      - true-hits: {target: {fighter: 1}}
conditions:
  clawed:
    sort: mark
    triggers:
      - {when: healing, do: [cancel]}
      - {when: gaining, of: boon, do: [cancel]}
  clinging:
    sort: token
    most: 1
    icon: fray
    worth: 3
    actions: [leap-free]
    modifiers: [{grants: [spd-2, fray], for: carrier}]
    until: [downed, teleported, {when: defeated, who: source}, {when: starts, if: not carrier},
            {when: ends, if: not carrier}]
    triggers: [{when: lost, do: [carry: self]}]
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [leap or stride, rip, inflict-violence]
    5-6: [rush-5, jumping-ghost]
    7-8: [unhinge-jaw, devour]
