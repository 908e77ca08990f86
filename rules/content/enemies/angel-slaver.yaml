style: witch
origin: ba-e
templates: [ba-e]
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: slight, head: bamboofolk-veiled, hair: long, dress: noble, headwear: gold-comb, weapon: whip,
       shield: lantern, back: spirits, skin: "#b57a4c", cloth: "#8c1f4a", accent: "#2f9a74", glow: "#8affc8"}
traits:
  enslave-tyrants:
    modifiers: [{hp-floor: 1, if: allies.is(angel-slave)}]
    triggers:
      - {when: arrives, do: [summon: {kind: angel-slave, count: 2, to: range(3)}]}
      - {when: downed, if: allies.is(angel-slave), do: [set-hp: {to: 1, who: self}]}
    actions: [enslave]
violences:
  lash:
    do:
      - either:
          Lash a foe:
            - attack: {reach: ranged, element: fire, ability: faith, target: {any: 1, range: 4}}
            - slide: 3
          Steer an ally:
            - slide: {squares: 3, target: {ally: 1, range: 4}}
actions:
  enslave:
    beats: 0
    needs: around.free
    do: [spend: ba-e/merit, summon: angel-slave]
  prod:
    beats: 2
    needs: allies.is(angel-slave)
    worth: 2
    do:
      - {by: allies.is(angel-slave), do: [rush: 4, use: inflict-violence]}
  dharma:
    do:
      - swap: {target: {ally: 1, range: battlefield, where: it.is(angel-slave)}}
  rend:
    do:
      - inflict: {status: bleed, who: enemies.adjacent(self + allies.is(angel-slave))}
  buddha-subdues-god:
    beats: 3
    do:
      - defeat: allies.is(angel-slave)
      - true-hits: {who: enemies}
summons:
  angel-slave:
    name: Angel-Slave
    rank: minion
    origin: ba-e
    abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
    look: {body: small, head: gold-mask, dress: rags, headwear: halo, weapon: kris, back: wings, skin: "#b57a4c",
           cloth: "#8c1f4a", accent: "#2f9a74", glow: "#8affc8"}
    has: [raider/ambush]
    violences:
      flurry:
        do:
          - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
    gambits:
      die: 8
      rows:
        1-3: [stride, stride, inflict-violence]
        4-6: [stride, inflict-violence, shove]
        7-8: [stride, inflict-violence, gatling]
gambits:
  die: 12
  rows:
    1-3: [stride, teleport-1, inflict-violence]
    4-6: [stride, prod]
    7-9: [stride, dharma, rend]
    10-12: [buddha-subdues-god]
