style: sharpshooter
origin: ba-e
templates: [ba-e]
abilities: {hp: [4, 5, 6], brv: [4, 6, 8], fth: [4, 6, 8], pos: [2, 3, 4], res: [3, 4, 5], spd: [3, 3, 4]}
look: {head: bamboofolk-calm, hair: topknot, dress: malong, headwear: diadem, weapon: baril, back: sun-halo,
       metal: "#58b890", skin: "#b57a4c", cloth: "#8c1f4a", accent: "#2f9a74", glow: "#8affc8"}
traits:
  ruminate-sunyata:
    note: for 1 Merit, the line of Jade Astra runs across the whole battlefield
violences:
  jade-astra:
    do:
      - either:
          Fire:
            - attack: {reach: area, element: fire, ability: faith, target: {line: 6}}
          Ruminate:
            - spend: ba-e/merit
            - attack:
                reach: area
                element: fire
                ability: faith
                target: {line: {is: distance(squares.farthest), reads: the battlefield}}
actions:
  aim:
    do: [gain: next-sharp]
  fire-astra:
    beats: 2
    do:
      - true-hits:
          target:
            fighter: 1
            range: battlefield
            where:
              is: not (it.in(cover) or it.close(terrain(cover) + terrain(blocking) + objects.is-granted(gives-cover)))
              reads: it is neither in cover nor close to cover or blocking terrain
  summon-lightning:
    beats: 3
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {line: 6, range: battlefield}}
gambits:
  die: 6
  rows:
    1: [teleport-3, aim, inflict-violence]
    2-3: [stride, aim, inflict-violence]
    4-5: [stride, fire-astra]
    6: [summon-lightning]
