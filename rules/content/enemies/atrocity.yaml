style: witch
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look:
  {body: hoofed, head: ghoul, hair: wild, dress: rags, weapon: claws, back: barbed-tail, skin: "#8a6a9a",
   cloth: "#3a1d4e", accent: "#c23058", glow: "#e670ff"}
traits:
  disharmony:
    triggers:
      - when: forced
        who: enemies
        by: self
        limit: {per: fulmination, each: yes}
        do: [true-hits: {who: subject}]
violences:
  halimaw-claws:
    do:
      - attack: {reach: ranged, element: water, ability: faith, target: {any: 1, range: 3}}
      - slide: 1
actions:
  discordant-blast:
    beats: 2
    do:
      - attack: {reach: area, element: water, ability: faith, target: {any: chosen, blast: 3}}
      - push: 2
  discordant-displacement:
    beats: 2
    do:
      - slide: {squares: 2, who: enemies.within(3)}
  inflict-disharmony:
    beats: 2
    do:
      - inflict: {status: [juggle, pos-2], target: {enemy: all, burst: 2, range: 3}}
gambits:
  die: 12
  rows:
    1-3: [inflict-violence, inflict-violence, inflict-violence]
    4-6: [rush-3, discordant-blast]
    7-9: [stride, discordant-displacement]
    10-12: [inflict-violence, inflict-disharmony]
