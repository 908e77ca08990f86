style: sentinel
origin: baikhan
templates: [baikhan]
abilities: {hp: [8, 9, 10], brv: [4, 5, 6], fth: [3, 4, 5], pos: [4, 5, 6], res: [3, 4, 5], spd: 5}
look: {body: broad, head: bamboofolk, dress: lamellar, headwear: spired-helm, weapon: lance, shield: buckler,
       mount: horse, coat: "#34303c", skin: "#d9ac80", cloth: "#d0341f", accent: "#23202b", trim: "#f0c850"}
traits:
  knight:
    modifiers: [{grants: dullness, incoming: yes, if: attack.melee}]
    triggers:
      - {when: gained, of: baikhan/ignited, by: self, do: [inflict: {status: protect, who: subject}]}
      - {when: acted, of: baikhan/ignite, do: [gain: {status: protect, lasts: next-start}]}
violences:
  dragoncharge:
    do:
      - rush: {squares: 4, straight: yes}
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1, range: close}}
actions:
  keening-thunderhead:
    beats: 2
    needs: not self.is-granted(cannot-move)
    do:
      - rush:
          squares: 5
          straight: yes
          with: passes-enemies
          to: self.ring(5)
          each-square: [worth: "either(enemies.close, 2, 0)"]
      - if: moved
        attack: {reach: melee, element: metal, ability: bravery, target: {any: 1, range: close}, with: skewering}
      - hits: {who: passed.among(enemies)}
  the-dragons-guard:
    name: The Dragon's Guard
    do:
      - inflict: {status: provoke, who: enemies.within(2)}
  dreadnought-stance:
    do: [gain: dreadnought]
conditions:
  dreadnought:
    name: Dreadnought Stance
    sort: stance
    lasts: next-start
    modifiers:
      - {spd: 2, grants: stability}
      - {grants: [floats, passes-terrain, ignores-chasms], immunity: yes}
gambits:
  die: 10
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, keening-thunderhead]
    7-9: [stride, the-dragons-guard, deflect]
    10: [stride, dreadnought-stance, inflict-violence]
