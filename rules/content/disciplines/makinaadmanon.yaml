style: witch
hp: 6
ready-made:
  name: Bakong
  favours: [fth, fth, res, spd]
  anting-anting: [witchs-diadem, third-eye-gem, naga-maw-periapt, sorcerers-talisman]
  look: {head: bamboofolk-bearded, dress: robe, headwear: turban, weapon: staff, shield: manuscript, skin: "#a56a42", hair-colour: "#d8d6de", cloth: "#2f48a8", glow: "#7fe0ff"}
traits:
  thunderbolt-body:
    triggers: [{when: starts, do: [gain: kinaadman]}]
  elemental-perfection:
    triggers: [{when: attacking, of: faith, order: -1, do: [element]}]
violences:
  kinaadman-blast:
    do:
      - attack: {reach: area, element: metal, ability: faith, target: {burst: 1, range: 4}}
      - inflict: vulnerability
  curse:
    do:
      - inflict: {status: eviscerate, target: {fighter: 1, range: 5}}
  clawed-witchstrike:
    do:
      - attack: {reach: ranged, element: earth, ability: faith, target: {any: 1, range: 5}}
      - slide: 2 + teeth(7)
actions:
  sakuna:
    beats: 3
    ultimate: yes
    needs: strike >= 5
    do:
      - ask: "Does the story call for {self} to die for this?"
      - true-hits: {count: 10, who: enemies}
      - defeat: {who: self, for-good: yes}
techniques:
  siga:
    do:
      - attack: {reach: ranged, element: fire, ability: faith, target: {any: 1, range: 5}}
      - inflict: {status: fray, stacks: 3}
    upgrades:
      kusiga: {change: [attack: {target: {enemy: all, line: 5}}]}
      devasiga:
        needs: kusiga
        then:
          - choose: enemies.adjacent(targets.last)
          - true-hits: 1
          - inflict: fray
  baha:
    prerequisites: [siga]
    do:
      - attack: {reach: area, element: water, ability: faith, target: {any: chosen, blast: 5}}
      - slide: 1
    upgrades:
      kusobaha: {change: [attack: {target: {any: chosen, blast: 5, range: 4}}]}
      devabaha: {needs: kusobaha, then: [inflict: spd-1]}
  batubalani:
    prerequisites: [baha]
    do:
      - choose: {target: {square: 1, range: 5}, as: lodestone}
      - choose: {target: {any: chosen, burst: 2, from: lodestone}}
      - inflict: {status: grounded, who: targets.where(it.has(float) or it.has(flying))}
      - pull: {squares: 1, from: lodestone}
    upgrades:
      kusobatubalani: {change: [pull: 2], then: [inflict: unbalance]}
      devabatubalani:
        needs: kusobatubalani
        instead:
          - choose: {target: {square: 1, range: 5}, as: lodestone}
          - choose: {target: {any: chosen, burst: 3, from: lodestone}}
          - inflict: {status: grounded, who: targets.where(it.has(float) or it.has(flying))}
          - pull: {squares: 2, from: lodestone}
          - inflict: unbalance
  kilat:
    prerequisites: [batubalani]
    do:
      - attack: {reach: ranged, element: air, ability: faith, target: {any: 1, range: 5}}
    upgrades:
      kusokilat: {change: [attack: {target: {path: 7}}]}
      devakilat: {needs: kusokilat, then: [inflict: charged]}
  linog:
    prerequisites: [kilat]
    do:
      - rush: {squares: 3, straight: yes, with: [ignores-terrain, passes-enemies, passes-objects]}
      - elevate: {by: 1, target: {square: 1, where: it.adjacent}}
    upgrades:
      kusolinog:
        change: [rush: {through: [{if: target.among(enemies), do: [hits: 1, inflict: eviscerate]}]}]
      devalinog: {needs: kusolinog, then: [hits: {who: enemies.adjacent}]}
enlightenment:
  heaven-to-earth-vajra:
    prerequisites: [linog]
    also: [sakuna]
    beats: 3
    needs: strike >= 5
    do:
      - true-hits:
          count: 5
          who: {is: everything - everything.within(2), reads: fighter or object outside burst 2}
      - true-hits: {count: 1, who: self}
conditions:
  kinaadman:
    sort: counter
    icon: thunderbolt
    worth: 0.5
    modifiers:
      - {grants: float, if: stacks >= 3}
      - {grants: overwhelming, if: stacks >= 4 and attack.faith}
    triggers:
      - when: attacking
        of: faith
        do: [spend: {least: 0, most: any}, modify: {attack-teeth: spent}]
      - when: gaining
        by: self
        of: bane
        do: [spend: {least: 0, most: any}, adjust: spent]
      - when: attack-ends
        of: faith
        rider: yes
        do:
          - {if: stacks >= 2, inflict: {status: burn, stacks: 2}}
          - slide: 2
      - {when: gained, by: self, of: bane, if: stacks >= 4, do: [true-hits: {who: subject}]}
      - when: gained
        of: kinaadman
        if: stacks >= 5
        do:
          - remove
          - set-hp: {to: 0, who: self}
          - true-hits: {count: 3, who: everything.within(5) - self}
  grounded: {sort: token, harmful: yes, most: 1, lasts: next-end, mutes: [float, flying]}
  charged:
    sort: mark
    worth: 1.5
    icon: air
    until: {when: struck, of: air}
    modifiers: [vulnerable-to-air]
    note: a Hit that this Mark passes on sets off no other
    triggers: [{when: hurt, if: attack or not other.among(allies).has(charged), do: [hits: {who: allies.adjacent}]}]
