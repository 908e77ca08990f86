style: sharpshooter
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look:
  {head: bamboofolk-bearded, hair: topknot, dress: robe, headwear: crescent, weapon: trident, shield: flame,
   back: flame-halo, skin: "#b8784a", cloth: "#8e1c48", accent: "#f09030", glow: "#ff8a3a"}
traits:
  power-overwhelming:
    modifiers:
      - {grants: float, if: strike >= 4}
      - {grants: [overwhelming, only-true-hits], if: strike >= 4}
violences:
  fireball:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {burst: 1, range: 4}}
actions:
  overwhelming-siwa-merit:
    name: Overwhelming Siwa-Merit
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {enemy: all, burst: 2}}
  siwa-lantaka:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {blast: 5}}
  ajna-siwa:
    beats: 3
    do:
      - true-hits: {target: {fighter: 1, range: battlefield}}
gambits:
  die: 6
  rows:
    1: [stride, inflict-violence, stride]
    2-3: [stride, teleport-1, overwhelming-siwa-merit]
    4-5: [teleport-3, siwa-lantaka]
    6: [ajna-siwa]
