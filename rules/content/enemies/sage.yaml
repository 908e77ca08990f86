style: medium
origin: apumbukid
templates: [apumbukid]
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [4, 5, 6], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look: {body: slight, head: bamboofolk-elder, hair: topknot, dress: barkcloth, weapon: staff, shield: lotus,
  back: spirits, hair-colour: "#e4e0d8", skin: "#a96e44", cloth: "#4c6b2a", accent: "#b8302c", glow: "#d8f060"}
traits:
  metempsychosis:
    triggers:
      - when: downed
        order: -1
        do:
          - teleport: 3
          - heal: {amount: 3, who: self}
          - become: {kind: [demonbreaker, pureblade, pureshield, windcaller]}
          - fulminate
violences:
  teach:
    do:
      - attack: {reach: ranged, element: air, ability: faith, target: {any: 1, range: 3}}
      - inflict: [pos-1, res-1]
actions:
  feel:
    beats: 3
    do:
      - either:
          Heal: [heal: {target: {fighter: 1, range: 4, self: yes}}]
          Hurt: [hits: {target: {fighter: 1, range: 4}}]
  think:
    do:
      - grant: {defends: 1, who: friends.within(2)}
      - end: fulmination
  inflict-harmony:
    do:
      - swap: {target: {fighter: 1, range: battlefield}}
  kill:
    beats: 3
    worth: 4
    do:
      - each:
          of: enemies
          do:
            - {by: target, roll: 6}
            - let: {name: former-health, be: target.hp}
              reads: ""
            - {if: roll < 5, true-hits: 5}
            - {if: {is: former-health > 0 and target.hp = 0, reads: that brings it to 0 HP}, heal: {who: friends}}
gambits:
  die: 6
  rows:
    1: [feel]
    2-3: [stride, inflict-violence, think]
    4-5: [stride, inflict-violence, inflict-harmony]
    6: [kill]
