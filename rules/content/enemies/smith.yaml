style: witch
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look:
  {body: broad, head: bamboofolk-elder, hair: topknot, dress: apron, headwear: headband, weapon: hammer,
   shield: lantern, back: smoke, skin: "#9a6038", hair-colour: "#b8b0c0", cloth: "#5a2d76", accent: "#d0602a",
   glow: "#ff9a3a"}
traits:
  craftsman:
    triggers:
      - {when: collides, do: [cancel]}
      - {when: collides, by: self, do: [cancel]}
      - {when: collides, who: fighters, if: forcer = self, do: [adjust: 1]}
violences:
  crafting-mace:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {line: 2}}
      - push: 2
actions:
  build:
    do: [summon: handiwork]
  repair:
    do: [heal: {who: allies.adjacent}]
  inscriptions:
    do: [true-hits: {who: enemies.adjacent(summons.is(object))}]
  hari-meditation:
    do: [slide: {squares: 1, who: objects}]
summons:
  handiwork: {role: object, art: crate}
gambits:
  die: 12
  rows:
    1-3: [build, stride, inflict-violence]
    4-6: [build, leap, inflict-violence]
    7-9: [repair, inscriptions, hari-meditation]
    10-12: [build, build, build]
