includes: [folk]
traits:
  dragon-heir:
    actions: [ignite]
actions:
  ignite:
    do:
      - choose: allies.is(baikhan).adjacent
      - inflict: ignited
      - rush: {squares: 1, who: targets}
conditions:
  ignited: {sort: boon, icon: fire, worth: 0.8, modifiers: [{attack-teeth: 1, defense-teeth: 1}]}
