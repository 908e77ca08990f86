style: sentinel
origin: akai
templates: [akai]
abilities: {hp: [7, 8, 9], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look: {body: broad, dress: plate, headwear: spired-helm, weapon: kampilan, shield: taming, back: cape,
  skin: "#b88050", cloth: "#5a2a86", accent: "#1f9a78", glow: "#cfe0ff"}
traits:
  ironclad:
    modifiers: [{grants: stability, if: self.has(akai/striving)}]
    triggers:
      - {when: gained, of: akai/striving, do: [inflict: {status: marked, who: enemies.within(3)}, grant: {defends: 1}]}
violences:
  crescent-slash:
    do:
      - attack:
          reach: melee
          element: fire
          ability: bravery
          target: {path: 4}
          modifiers: [{hits: 1, if: target.has(mark)}]
actions:
  challenge:
    name: Mark
    do:
      - inflict: {status: marked, lasts: source-next-end, target: {fighter: 1, range: 3}}
  quake-stomp:
    do:
      - inflict: {status: unbalance, target: {fighter: all, blast: 3}}
  trample:
    name: Rush 3
    do: [rush: {squares: 3, with: floats}]
  victory-cry:
    beats: 2
    do:
      - hits: {target: {enemy: all, burst: 3}}
      - inflict: marked
      - pull: 3
gambits:
  die: 10
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, challenge, inflict-violence]
    7-9: [quake-stomp, trample, inflict-violence]
    10: [stride, victory-cry]
