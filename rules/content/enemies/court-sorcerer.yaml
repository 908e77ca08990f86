style: sharpshooter
origin: akai
templates: [akai]
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [2, 3, 4], res: [3, 4, 5], spd: [3, 3, 4]}
look: {head: bamboofolk-bearded, dress: robe, headwear: turban, weapon: orb, shield: manuscript, back: moon-halo,
  skin: "#b88050", cloth: "#5a2a86", accent: "#1f9a78", glow: "#cfe0ff"}
traits:
  pandita:
    triggers:
      - {when: gained, of: akai/striving, do: [hits: {who: enemies.within(3)}, heal: {who: allies.within(3)}]}
violences:
  wither:
    do:
      - attack: {reach: ranged, element: water, ability: faith, target: {any: 1, range: 5}}
      - inflict: eviscerate
actions:
  mata-mata:
    name: Mata-Mata
    beats: 2
    worth: 0.5
    do:
      - teleport: 5
      - inflict: {status: daze, target: {enemy: all}}
  weight-of-goddess:
    beats: 2
    do:
      - attack: {reach: area, element: air, ability: faith, target: {enemy: all, burst: 2}}
      - inflict: knocked-down
  goddess-tears:
    beats: 2
    do:
      - attack: {reach: area, element: water, ability: faith, target: {path: 7}}
      - inflict: slow
  moondance:
    beats: 3
    do:
      - rush: {squares: 6, with: passes-enemies, through: [inflict: {status: marked, who: target.among(enemies)}]}
      - true-hits: {who: enemies.has-from(mark)}
      - remove: {status: mark, who: enemies.has-from(mark)}
  stand:
    name: Stand Up
    worth: 5
    do: [remove: knocked-down]
conditions:
  knocked-down:
    sort: bane
    most: 1
    lasts: battle
    icon: stop
    worth: 1.5
    modifiers: [cannot-move, cannot-attack]
    actions: [stand]
gambits:
  die: 6
  rows:
    1: [mata-mata, deflect]
    2-3: [stride, weight-of-goddess]
    4-5: [stride, goddess-tears]
    6: [moondance]
