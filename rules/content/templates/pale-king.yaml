rank: brave
traits:
  sidereal-banner:
    name: Glory to the Sidereal Banner
    triggers: [{when: battle-starts, do: [summon: {kind: slave, count: 3}]}]
  bloody-angel-thesis:
    triggers:
      - when: defeated
        if: self.defeated
        limit: battle
        do: [return, set-hp: {to: 3, who: self}, gain: angel-reborn]
  stolen-reliquary:
    until: [staggered, defeated]
    modifiers:
      - hits: 1
      - grants:
          [conditioned-to-fire, conditioned-to-water, conditioned-to-air, conditioned-to-metal, conditioned-to-earth]
conditions:
  angel-reborn:
    sort: token
    most: 1
    lasts: next-end
    icon: protect
    worth: 3
    modifiers: [immune, {hp-floor: self.hp, immunity: yes}]
    triggers: [{when: lost, do: [gain: angel]}]
  angel:
    sort: token
    most: 1
    icon: flying
    look: {back: wings, headwear: halo}
    worth: 2
    modifiers: [{attack-teeth: 2}]
