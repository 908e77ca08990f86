style: medium
abilities: {hp: [5, 6, 7], brv: [3, 4, 5], fth: [3, 4, 5], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look:
  {body: slight, head: bamboofolk-elder, hair: bun, dress: tunic, headwear: salakot, weapon: herb-staff,
   shield: dagger, back: basket, skin: "#ad6f44", hair-colour: "#d8d2dc", cloth: "#9c2848", accent: "#5a8a48"}
traits:
  auto-potion:
    name: Auto-Potion
    triggers:
      - {when: staggered, who: allies, limit: {per: battle, each: yes}, do: [heal: {amount: 2, who: subject}]}
violences:
  ritual-dagger:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - push: 2
actions:
  sri-dewi-agas-mudra:
    beats: 3
    do:
      - heal: {who: allies}
      - remove: {status: &cleansed [status, modifier, mark], pick: chosen, who: allies}
  heal:
    do: [heal: {target: {ally: 1, range: 2}}]
  hearten:
    do: [inflict: {status: res+1, target: {ally: 1, range: 3}}]
  purify:
    do:
      - remove:
          status: *cleansed
          pick: 1
          target: {ally: 1, range: 3, where: it.has(status) or it.has(modifier) or it.has(mark)}
  selfcare:
    do: [heal: {who: self}]
gambits:
  die: 6
  rows:
    1: [sri-dewi-agas-mudra]
    2-3: [stride, inflict-violence, heal]
    4-5: [stride, hearten, purify]
    6: [selfcare, stride, heal]
