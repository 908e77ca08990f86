name: Ba-e
includes: [folk]
traits:
  turn-the-wheel:
    triggers:
      - {when: battle-starts, do: [gain: merit]}
      - {when: strike-starts, do: [gain: merit]}
      - {when: rolled, by: self, may: yes, do: [spend: merit, dice: {reroll: attack}]}
      - {when: rolled, may: yes, do: [spend: merit, dice: {reroll: defense}]}
conditions:
  merit: {sort: counter, worth: 0.5}
