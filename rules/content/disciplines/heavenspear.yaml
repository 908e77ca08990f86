style: raider
hp: 8
ready-made:
  name: Banog
  favours: [brv, spd, brv, pos]
  anting-anting: [garoda-wingspear, garoda-winghelm, garoda-wingcoat, wicked-sharp-mutya]
  look: {head: hornbillfolk, dress: vest, weapon: lance, back: wings, skin: "#3c4660", cloth: "#58b4ec",
         accent: "#fbf7ea"}
traits:
  liberation:
    modifiers: [{grants: flies, if: of(rush)}]
    triggers: [{when: moved, moves: [rush], do: [gain: momentum-die]}]
  skydancer:
    triggers:
      - when: enters
        who: fighters.within(2) - self
        moves: [stride, forced]
        if: not last-square.within(2)
        may: yes
        limit: fulmination
        do: [rush: 1]
  unbridled-alacrity:
    triggers: [{when: ends, if: self.travelled >= 5, do: [grant: {defends: 1}]}]
violences:
  extremespeed:
    do: [rush: 3]
  thunderspear:
    do:
      - attack: {reach: melee, element: air, ability: bravery, target: {any: 1, range: 2}}
      - push: 1
      - if: targets
        rush: {squares: 1, toward: targets}
        else: [{if: struck-ground, rush: {squares: 1, toward: struck-ground}}]
  lightning-lance:
    do:
      - attack: {reach: area, element: metal, ability: bravery, target: {any: 2, line: 2}}
actions:
  lightning-step:
    beats: 0
    anytime: yes
    do: [spend: lightning-token, teleport: 2]
techniques:
  hornbill-step:
    do: [gain: hornbill-stance]
    upgrades:
      light-feet: {then: [gain: hornbill-feet]}
      tailwind: {then: [gain: hornbill-wind]}
  ghokong-vaults-heaven:
    prerequisites: [hornbill-step]
    needs: not self.is-granted(cannot-move)
    do:
      - choose: {target: {fighter: 1}}
      - if: targets
        stride:
          squares: targets.distance + max(1, targets.size) + self.size - 1
          with: [ignores-terrain, passes-enemies, passes-objects]
          to: targets.around
        reads: vault over it, a Stride to any other square adjacent to it
    upgrades:
      blind-side: {then: [{if: moved, inflict: befuddled}]}
  pinamaskan-pamaagi:
    prerequisites: [ghokong-vaults-heaven]
    do:
      - choose: {target: {any: 1, range: 3}}
      - teleport: {squares: 2, to: targets.around}
      - hits: {who: targets.adjacent}
    upgrades:
      soar: {change: [choose: {target: {any: 1, range: 5}}, teleport: {squares: 4}]}
      vajra: {drop: hits, then: [attack: {reach: melee, element: air, ability: bravery, who: targets.adjacent}]}
  plummeting-thunder:
    prerequisites: [pinamaskan-pamaagi]
    do:
      - push: {squares: 5, target: {fighter: 1}}
      - {if: not collided, stop: }
      - teleport: {to: targets.around}
      - attack: {reach: melee, element: air, ability: bravery, who: targets.adjacent}
    upgrades:
      thunderclap: {then: [inflict: stun]}
      rebound: {then: [push: 3]}
  rising-lightning:
    prerequisites: [plummeting-thunder]
    do:
      - rush: 1
      - true-hits: {target: {any: 1}}
      - push: 2
      - inflict: juggle
    upgrades:
      follow-through: {then: [rush: 2]}
      catch-the-fall: {then: [inflict: {status: awaited, who: targets.has(juggle)}]}
enlightenment:
  sunyata-piercing-transcension:
    name: Sunyata-Piercing Transcension
    passive: stored-lightning
    beats: 3
    needs: strike >= 4
    worth: 10
    do: [gain: skyborne, leave: return]
conditions:
  momentum-die:
    sort: counter
    icon: air
    worth: 0.5
    triggers: [{when: attacking, of: bravery, do: [spend: {least: 0, most: any}, modify: {attack-teeth: spent}]}]
  hornbill-stance:
    sort: stance
    note: to Rush in the middle of a Stride, stop short; the rest of the Stride follows the Rush
    triggers:
      - {when: moving, may: yes, do: [&dart {do: [rush: 3, {if: self.has(hornbill-wind), gain: tailwind}, remove]}]}
      - when: moved
        may: yes
        do: [let: {name: rest-of-the-stride, be: speed-left}, *dart, stride: rest-of-the-stride]
        reads: Rush 3 and end this Stance, then Stride on with any Speed left
      - {when: leaving, moves: [forced], may: yes, do: [*dart, {if: moved, resume: }]}
      - {when: forced, may: yes, do: [*dart]}
  hornbill-feet: {part-of: hornbill-stance, most: 1, worth: 0.3, modifiers: [{free-climb: 1}]}
  hornbill-wind:
    part-of: hornbill-stance
    most: 1
    worth: 0.5
    note: the spent Stance gives your next air attack +1d
  tailwind:
    sort: token
    icon: air
    worth: 0.6
    until: {when: attack-ends, of: air}
    modifiers: [{attack-teeth: stacks, if: attack.air}]
  befuddled:
    sort: token
    per-giver: yes
    harmful: yes
    most: 1
    icon: daze
    worth: 0.7
    until: {when: struck, who: self, by: source}
    modifiers: [{grants: skewering, incoming: yes, if: attacker = source}]
  awaited:
    part-of: juggle
    harmful: yes
    most: 1
    triggers:
      - when: lost
        do:
          - by: source
            do:
              - rush: {squares: 3, toward: subject}
              - inflict: {status: sunder, who: subject.adjacent}
  stored-lightning:
    triggers: [{when: battle-starts, do: [gain: lightning-token]}]
  lightning-token:
    sort: token
    icon: thunderbolt
    actions: [lightning-step]
    triggers:
      - when: targeted
        may: yes
        do: [spend, teleport: 2, {if: not self.in-attack-reach, cancel: }]
  skyborne:
    sort: token
    most: 1
    icon: flying
    # The Heavenspear waits on a square nearby until the chosen one is clear, and is in nobody's way there.
    modifiers: [unhurt-by-collisions]
    triggers:
      - when: strike-starts
        do:
          - choose: {who: squares, count: 1, as: spot}
          - {if: not spot, choose: {who: self.ground, as: spot}}
          - let: {name: underfoot, be: everything.on(spot) - self}
          - return: {to: squares.free.nearest(spot)}
          - true-hits: {count: 3, who: "everything.within(1, spot) - self"}
          - push: {squares: 1, who: underfoot, from: spot}
          - true-hits: {count: 999, who: underfoot}
          - teleport: {to: spot}
          - remove
        reads: >-
          slam down on any square: each other fighter or object in burst 1 suffers 3 True Hits, and whatever is on
          that square is pushed 1 square and suffers 999 True Hits
      - {when: downed, by: self, do: [defeat: {who: subject, for-good: yes}]}
