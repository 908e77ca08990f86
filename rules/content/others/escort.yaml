name: The Escort
rank: companion
abilities: {hp: [5, 6, 7], brv: 3, fth: 3, pos: [3, 4, 5], res: [3, 4, 5], spd: 3}
look: {body: slight, head: bamboofolk-calm, hair: long, dress: noble, headwear: diadem, back: parasol, skin: "#d09a68", cloth: "#f0c850", accent: "#fbf4e4", trim: "#e09a30"}
traits:
  kept-pace:
    name: Keeps Pace
    modifiers: [{grants: cannot-move, if: enemies.adjacent}]
    triggers:
      - {when: moved, who: allies, do: [stride: speed-spent]}
