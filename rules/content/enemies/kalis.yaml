style: raider
origin: gatusan
templates: [gatusan]
abilities: {hp: [5, 6, 7], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [6, 7, 8]}
look: {head: bamboofolk-fierce, hair: ponytail, dress: bahag, headwear: putong, weapon: kris, shield: flame, back: cape,
  skin: "#b5764a", cloth: "#d23420", accent: "#f0b83c", ink: "#2a1420", glow: "#ff8a3c"}
traits:
  blade-grace:
    triggers: [{when: moving, do: [hits: {who: enemies.adjacent}]}]
violences:
  kalis:
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {any: 1}}
actions:
  blade-streak:
    beats: 2
    do:
      - rush: {straight: yes, with: passes-enemies, through: [hits: {who: target.among(enemies)}]}
  vajra-sword:
    beats: 2
    do:
      - rush:
          squares: self.spd + 2
          each-square:
            - hits: {who: enemies.adjacent.where(not it.has-from(vajra-cut))}
            - inflict: {status: vajra-cut, who: enemies.adjacent}
conditions:
  vajra-cut: {most: 1, lasts: this-fulmination, worth: 0, note: has already been cut in this Fulmination}
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [stride, inflict-violence, gatling]
    5-6: [blade-streak, inflict-violence]
    7-8: [vajra-sword, inflict-violence]
