style: witch
origin: akai
templates: [akai]
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: small, head: deerfolk, dress: vest, headwear: kerchief, weapon: fan, shield: lantern, back: basket,
  skin: "#b88050", cloth: "#5a2a86", accent: "#1f9a78", glow: "#cfe0ff"}
traits:
  mock-and-cackle:
    triggers: [{when: gained, of: akai/striving, do: [teleport: {squares: 1, who: friends}]}]
violences:
  nick:
    do:
      - attack: {reach: ranged, element: air, ability: faith, target: {any: 1, range: 3}}
      - heal: {who: self}
actions:
  steal-agimat:
    beats: 2
    worth: 1
    do:
      - choose: {target: {enemy: 1}}
      - {by: targets, roll: 6}
      - if: roll = 6
        do:
          - borrow: {what: item, count: 1, steal: yes}
          - {if: not borrowed, borrow: {what: technique, count: 1, steal: yes}}
  return-gift:
    beats: 2
    worth: 1
    do:
      - choose: {target: {fighter: 1, range: 3}}
      - roll: 8
      - inflict: {status: sunder, stacks: roll}
  steal-enlightenment:
    beats: 2
    worth: 1
    do:
      - choose: {target: {enemy: 1}}
      - {by: targets, roll: 8}
      - {if: roll = 8, borrow: {what: enlightenment, count: 1, steal: yes}}
gambits:
  die: 12
  rows:
    1-3: [stride, teleport-1, inflict-violence]
    4-6: [stride, steal-agimat]
    7-9: [stride, return-gift]
    10-12: [stride, steal-enlightenment]
