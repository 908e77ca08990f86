style: witch
origin: virbanwa
templates: [virbanwa]
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: slight, head: bamboofolk-calm, dress: vestments, headwear: veil, weapon: whip, shield: flame,
  skin: "#c08a5c", cloth: "#55505c", accent: "#a8202e", glow: "#ffd890"}
traits:
  unmask:
    triggers:
      - when: ends
        if: self.has(virbanwa/in-line)
        may: yes
        do: [slide: {squares: 3, target: {fighter: 1, burst: 3}}]
violences:
  singe:
    do:
      - inflict: {status: burn, target: {fighter: 1, range: 5}}
actions:
  fire-whip:
    beats: 2
    do:
      - true-hits: {target: {fighter: 1, range: 3}}
      - inflict: burn
      - slide: 3
  heavenly-push:
    beats: 2
    do:
      - push: {squares: 5, target: {any: chosen, blast: 3}}
  fire-binding:
    beats: 2
    do:
      - attack: {reach: ranged, element: fire, ability: faith, target: {any: 1, range: 4}}
      - inflict: [stop, burn]
conditions:
  # Unlike the Disciplines' Burn, this one deals True Hits, which Block absorbs.
  burn:
    sort: bane
    icon: burn
    worth: 2
    triggers:
      - {when: starts, order: -1, do: [true-hits: {who: self}]}
      - {when: ends, do: [true-hits: {who: self}]}
gambits:
  die: 12
  rows:
    1-3: [stride, teleport-1, inflict-violence]
    4-6: [stride, fire-whip]
    7-9: [stride, heavenly-push]
    10-12: [stride, fire-binding]
