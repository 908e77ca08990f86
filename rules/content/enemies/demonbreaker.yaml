style: witch
origin: apumbukid
templates: [apumbukid]
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: broad, head: boar, dress: bahag, headwear: headband, weapon: fists, back: vines, ink: "#22301c",
  skin: "#a96e44", cloth: "#4c6b2a", accent: "#b8302c", glow: "#d8f060"}
traits:
  elemental-hands:
    modifiers:
      - origins: terrain(tall-grass) + terrain(burning) + terrain(water) + terrain(swimmable) + terrain(frozen)
violences:
  break:
    do:
      - rush: 1
      - inflict: {status: stop, target: {fighter: 1}}
      - hits: {who: fighters.has(stop)}
actions:
  greater-grapple:
    beats: 2
    do:
      - inflict: {status: stop, stacks: 2, target: {enemy: all, burst: 3}}
  momentum:
    worth: 0.3
    do:
      - rush: 3
      - if: trail.in(tall-grass)
        rush: {squares: 6, with: passes-enemies, through: [inflict: {status: stop, who: target.among(enemies)}]}
  tear-apart:
    do:
      - slide: {squares: 1, target: {fighter: 1, range: battlefield, where: it.has(stop)}}
gambits:
  die: 12
  rows:
    1-3: [stride, inflict-violence, deflect]
    4-6: [stride, greater-grapple]
    7-9: [stride, momentum, inflict-violence]
    10-12: [stride, inflict-violence, tear-apart]
