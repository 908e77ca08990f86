style: sharpshooter
origin: demon
templates: [demon]
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [2, 3, 4], res: [3, 4, 5], spd: [3, 3, 4]}
look: {body: slight, head: demon, hair: flame, dress: bandolier, weapon: pistols, back: smoke, skin: "#b82a2a",
       cloth: "#241a24", accent: "#e07a20", glow: "#ffb030"}
traits:
  hot-chamber:
    modifiers: [{grants: [sharpness, no-dullness], if: target.adjacent and not attack.melee}]
    triggers:
      - {when: gained, of: demon/fester, do: [roll: 3, hits: {target: {any: roll, range: 3}}]}
violences:
  live-bullet:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {path: 5}}
actions:
  heat-up:
    beats: 3
    do: [gain: {status: bullet, stacks: 2}]
  devil-pistol-stance:
    do: [gain: devil-pistol]
  ebony-ivory:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {any: chosen, blast: 4}}
  judas-silver:
    beats: 3
    worth: 1.5
    do:
      - summon: {kind: coin, to: squares.in-range(4)}
      - let: {name: first-coin, be: summoned}
      - summon: {kind: coin, to: squares.in-range(7).beyond(4)}
      - let: {name: second-coin, be: summoned}
      - summon: {kind: coin, to: squares.in-range(8).beyond(6)}
      - let: {name: third-coin, be: summoned}
      - if: self.uses(judas-silver) > 1
        do:
          - choose: {who: summons.is(coin).ground, count: 1}
          - {if: targets, let: {name: first-coin, be: targets}}
      - hits:
          who:
            is: enemies.on(self.line-to(first-coin) + first-coin.line-to(second-coin) + second-coin.line-to(third-coin))
            reads: enemy on the path from you through the first coin and the second to the third
summons:
  coin:
    name: Silver Coin
    role: object
    solid: no
    traits:
      lies-there: {modifiers: [immune, {grants: cannot-target, incoming: yes}]}
conditions:
  bullet:
    sort: counter
    icon: ranged
    triggers:
      - when: attacking
        of: [area, ranged]
        may: yes
        do: [spend: {most: any}, modify: {modifiers: [{attack-teeth: 2 * spent}]}]
  devil-pistol:
    name: Devil Pistol Stance
    sort: stance
    lasts: next-end
    triggers:
      - {when: attacked, may: yes, do: [remove, hits: {who: attacker}, rush: 1]}
      - {when: enters, who: fighters.adjacent, may: yes, do: [remove, hits: {who: subject}, rush: 1]}
gambits:
  die: 6
  rows:
    1: [heat-up]
    2-3: [stride, devil-pistol-stance, inflict-violence]
    4-5: [stride, ebony-ivory]
    6: [judas-silver]
