style: sentinel
hp: 10
ready-made:
  name: Bai Intan
  favours: [brv, pos, res]
  anting-anting: [garoda-winghelm, garoda-wingspear, garoda-wingcoat, kawaca]
  look:
    {body: lean, head: bamboofolk-calm, hair: ponytail, dress: lamellar, headwear: spired-helm, weapon: lance,
     shield: sun-disc, mount: sarimanok, skin: "#c48a58", cloth: "#1e9ec2", coat: "#e0a83c"}
traits:
  raptor-knight:
    modifiers: [{grants: flies, if: of(rush)}]
    triggers: [{when: attacking, of: melee, if: self.has(bane), do: [remove: {status: bane, pick: 1}]}]
  arrows-of-heaven:
    actions: [smite]
violences:
  heavens-eye:
    name: Heaven's Eye
    do:
      - attack: {reach: ranged, element: air, ability: bravery, target: {any: 1, range: 4}}
      - {if: self.distance(struck-ground) = 4, rush: {squares: 1, toward: struck-ground}}
  raptor-javelin:
    do:
      - attack: {reach: melee, element: air, ability: bravery, target: {any: 1, range: 2}}
  sarimanok-flight:
    do:
      - attack: {reach: melee, element: air, ability: bravery, target: {any: 1}}
      - inflict: {status: juggle, stacks: teeth(6)}
actions:
  smite:
    worth: 1.5
    beats: 0
    limit: {per: fulmination, times: 2}
    do:
      - inflict:
          status: [smite-indolence, smite-ferocity, smite-pride, smite-indulgence, smite-hatred]
          one-of: yes
          lasts: source-next-start
          target: {fighter: 1, range: 2}
  hurl-earth:
    needs: self.has(chunk-of-earth)
    do:
      - choose: {target: {square: 1, range: 4}, as: spot}
      - {if: not spot, stop: }
      - spend: chunk-of-earth
      - push: {squares: 1, who: "everything.within(1, spot)", from: spot}
      - summon: {kind: boulder, to: squares.free.nearest(spot)}
techniques:
  tempest-garuda-lance:
    do:
      - attack: {reach: area, element: air, ability: bravery, target: {any: chosen, line: 3}}
    upgrades:
      winding-gale: {change: [attack: {target: {any: chosen, path: 6}}]}
      challenge: {then: [inflict: provoke]}
  manaul-stone-raid:
    prerequisites: [tempest-garuda-lance]
    also: [hurl-earth]
    needs: self.stacks(chunk-of-earth) < 2
    do:
      - terrain: {add: difficult, target: {square: 1, where: not it.on(self)}}
      - {if: targets, gain: chunk-of-earth}
  sky-cloak-pamaagi:
    worth: 2
    prerequisites: [manaul-stone-raid]
    beats: 2
    do: [gain: sky-cloak-stance]
    upgrades:
      soar: {then: [gain: soaring]}
  kartikes-arrow:
    name: Kartike's Arrow
    prerequisites: [sky-cloak-pamaagi]
    passive: arrows-of-kartike
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {any: chosen, line: 6}}
      - inflict: starmark
  shah-vayus-vengeant-javelin:
    name: Shah Vayu's Vengeant Javelin
    prerequisites: [kartikes-arrow]
    do:
      - hits: {target: {enemy: all, burst: 1, range: 4}}
      - inflict: daze
    upgrades:
      thunderclap: {change: [inflict: stun]}
      scatter: {then: [slide: 3]}
enlightenment:
  sultan-dewa-bagyus-lance:
    name: Sultan Dewa Bagyu's Lance
    needs: strike >= 3
    worth: 8
    do: [gain: skyborne, leave]
conditions:
  smite-indolence:
    sort: token
    harmful: yes
    most: 1
    worth: 0.2
    icon: stride
    triggers: [{when: ends, if: self.travelled < 2, do: [{by: source, rush: {squares: 3, toward: leader}}]}]
  smite-ferocity:
    sort: token
    harmful: yes
    most: 1
    worth: 0.7
    icon: melee
    triggers:
      - when: attacking
        if: source.allies.among(attack.targets)
        do:
          - if: source.in-play
            do: [{by: source, true-hits: {who: leader}}]
            else: [true-hits: {who: self}]
  smite-pride:
    sort: token
    harmful: yes
    most: 1
    worth: 0.7
    icon: burn
    triggers:
      - when: struck
        who: source
        by: self
        do: [{by: source, inflict: {status: burn, stacks: hits-before-defends, who: leader}}]
  smite-indulgence:
    sort: token
    harmful: yes
    most: 1
    worth: 0.2
    icon: heal
    triggers:
      - {when: healed, do: &humble [gain: {status: [pos-1, res-1], source: source}]}
      - {when: gained, of: [boon, ability-bonus], do: *humble}
  smite-hatred:
    sort: token
    harmful: yes
    most: 1
    worth: 0.2
    icon: shove
    triggers: [{when: ends, if: source.distance > 5, do: [{by: source, pull: {squares: 3, who: leader}}]}]
  chunk-of-earth: {sort: counter, most: 2, worth: 0.7, icon: earth, modifiers: [cover]}
  sky-cloak-stance:
    sort: stance
    worth: 1.5
    modifiers: [floats]
    triggers:
      - {when: targeted, may: yes, do: [remove, modify: {defends: 1}, gain: {status: gusting, source: other}]}
  soaring: {part-of: sky-cloak-stance, most: 1, worth: 0.5, modifiers: [flies]}
  gusting:
    worth: 0.3
    triggers: [{when: after-attack, who: source, do: [remove, slide: {squares: 2, who: subject}]}]
  starmark: {sort: counter, harmful: yes, worth: 0.8, icon: mark, note: its giver can spend it for +1 Hit}
  arrows-of-kartike:
    triggers:
      - when: targeted
        who: everything.has-from(starmark)
        may: yes
        do: [spend: {status: starmark, from: subject, most: any}, modify: {hits: spent}]
  skyborne:
    sort: token
    most: 1
    icon: flying
    triggers:
      # Before the ground that it took off from can burn it.
      - {when: starts, order: -3, do: [teleport: {to: squares}]}
      - when: starts
        do:
          - remove
          - attack: {reach: area, element: air, ability: both, target: {fighter: all, burst: 1}}
          - inflict:
              status: juggle
              stacks: 3
              who: {is: enemies.on(area) + enemies.among(targets), reads: enemy caught in the burst}
          - gain: {status: flying, lasts: battle}
          - weather: consummate-storm
          - remove: {status: [stance, flying], who: enemies}
  consummate-storm:
    sort: weather
    icon: thunderstorm
    modifiers:
      - {grants: overwhelming, if: attack.air}
      - {grants: immune, if: not attack}
      - {grants: cover, if: not self.among(kadungganan.enemies)}
      - {grants: daze, if: self.among(kadungganan.enemies)}
    triggers: [{when: suffering, if: not attack, do: [cancel]}]
