style: sharpshooter
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look:
  {body: broad, head: bamboofolk-bearded, dress: bandolier, headwear: kerchief, weapon: lantaka, back: smoke,
   skin: "#a66a40", cloth: "#b8402a", accent: "#2f2838", metal: "#c08a48"}
traits:
  blaster:
    modifiers: [{grants: sharpness, if: attack.area}]
violences:
  blast:
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {blast: 3}}
actions:
  long-stride:
    name: Stride (+1)
    do: [stride: self.spd + 1]
  dragon-flame:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: both, target: {blast: 3}}
      - terrain: {add: burning, who: area.free}
  cannonball:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {line: 6}}
      - hits: {who: fighters.adjacent(targets.last)}
gambits:
  die: 6
  rows:
    1: [stride, stride, inflict-violence]
    2-3: [stride, inflict-violence, deflect]
    4-5: [long-stride, dragon-flame]
    6: [stride, cannonball]
