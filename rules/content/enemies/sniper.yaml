style: sharpshooter
abilities: {hp: [5, 6, 7], brv: [4, 6, 8], fth: [4, 6, 8], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look:
  {head: birdfolk, dress: hunter, headwear: salakot, weapon: bow, back: quiver, skin: "#8a5a44", cloth: "#7c2238",
   accent: "#2f2838"}
traits:
  watchtower:
    triggers:
      - when: targeted
        by: self
        order: 1
        do:
          - spend: {status: aim, least: 0, most: any, from: subject}
          - modify: [attack-teeth: spent]
      - {when: struck, by: self, of: ranged, if: hits, do: [inflict: aim]}
violences:
  snipe:
    do:
      - attack:
          reach: ranged
          element: air
          ability: bravery
          target: {any: 1, range: 6}
          with: [ignores-blocking, ignores-cover]
actions:
  sure-snipe:
    name: Snipe
    do:
      - true-hits: {target: {fighter: 1, range: 5}}
  overwatch:
    do: [gain: on-overwatch]
  hiyang-shot:
    beats: 2
    do:
      - true-hits: {who: enemies.has(mark)}
conditions:
  aim: {sort: mark, lasts: battle, worth: 0.6}
  on-overwatch:
    name: Overwatch
    sort: token
    most: 1
    lasts: next-end
    worth: 1.5
    icon: ranged
    triggers: [{when: leaving, who: enemies.within(5), limit: fulmination, do: [true-hits: {who: subject}]}]
gambits:
  die: 6
  rows:
    1: [stride, stride, inflict-violence]
    2-3: [stride, inflict-violence, sure-snipe]
    4-5: [stride, inflict-violence, overwatch]
    6: [stride, hiyang-shot]
