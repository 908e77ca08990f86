style: witch
origin: pale-king
templates: [pale-king]
rank: brave
ranked: yes
abilities: {hp: [8, 10, 12], brv: [2, 3, 4], fth: [6, 7, 8], pos: [2, 3, 4], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: wraith, head: gold-mask, hair: none, dress: vestments, headwear: mitre, weapon: crozier, shield: book,
  skin: "#ece4e6", hair-colour: "#e8ecf4", cloth: "#8e1428", accent: "#26202e", eyes: "#e02038"}
traits:
  smiling-face:
    name: The Smiling Face of the Bleeding God
    triggers: [{when: struck, by: self, of: area, if: hits, do: [inflict: pacification]}]
violences:
  reprimand:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {burst: 1, range: 3}}
actions:
  fear-of-god:
    name: Inflict the Fear of God
    do:
      - inflict: {status: unbalance, stacks: 2, target: {fighter: 1, range: 3}}
      - inflict: fire-vulnerability
  sanguine-orphan:
    name: The Horrifying Fate of the Sanguine Orphan
    beats: 2
    do:
      - inflict:
          status: ruin
          target: {fighter: 1, range: 3, where: it.hp > 0 and not it.has(ruin)}
          remember: {former-health: target.hp}
  screaming-scorn-sermon:
    beats: 3
    do:
      - true-hits: {target: {any: chosen, burst: 3}}
      - inflict: stun
conditions:
  pacification:
    sort: bane
    most: 1
    worth: 2
    icon: daze
    until: hurt
    modifiers: [{most-hits: 1}, {grants: only-true-hits, incoming: yes}]
    triggers: [{when: suffering, by: self, if: amount > 1 and not attack, do: [adjust: 1 - amount]}]
  ruin:
    sort: bane
    worth: 3
    icon: skull
    triggers:
      - {when: gained, of: ruin, do: [set-hp: {to: 1, who: self}]}
      - {when: healing, if: self.hp > 0, do: [cancel]}
      - {when: downed, order: -1, do: [remove]}
      - {when: lost, if: self.hp > 0, do: [set-hp: {to: former-health, who: self}]}
gambits:
  die: 12
  rows:
    1-3: [stride, inflict-violence, stride]
    4-6: [teleport-5, fear-of-god, inflict-violence]
    7-9: [teleport-5, sanguine-orphan]
    10-12: [screaming-scorn-sermon]
