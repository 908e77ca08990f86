style: witch
rank: chief
abilities: {hp: 4, brv: [3, 4, 5], fth: [7, 8, 9], pos: [3, 4, 5], res: [3, 4, 5], spd: [4, 5, 6]}
look:
  {body: giant, head: aswang, hair: long, dress: regalia, headwear: crown, weapon: claws, back: bat-wings,
   skin: "#a898b0", hair-colour: "#1c1424", cloth: "#3a1850", accent: "#c23058", trim: "#c8ccd8", glow: "#ff4a6a"}
traits:
  tanggal:
    modifiers: [{grants: flies, if: of(stride)}, {origins: summons.is(other-half)}]
    triggers:
      - {when: moved, may: yes, do: [summon: {kind: other-half, to: vacated, most: 1}]}
      - when: starts
        if: summons.is(other-half)
        do:
          - {may: yes, swap: summons.is(other-half)}
          - defeat: {who: summons.is(other-half), saying: is rejoined}
        reads: you may swap places with it; either way it then rejoins you
      - {when: defeated, do: [defeat: summons.is(other-half)]}
  maya:
    triggers:
      - when: gained
        who: fighters - self
        by: self
        of: bane
        limit: {per: action, each: yes}
        do: [true-hits: {who: subject}, slide: {squares: 1, who: subject}]
  wicked-argent-witch:
    modifiers: [{grants: dullness, incoming: yes, if: attack.ranged}]
    triggers:
      - {when: attacked, of: ranged, may: yes, do: [rush: 1]}
      - {when: downed, who: enemies, by: self, do: [heal: {who: self}]}
  phases:
    triggers:
      - {when: staggered, if: self.phase = 1, do: [become: {phase: 2}]}
      - when: strike-starts
        if: strike = 5
        do: [use: {action: mahakala-swallowing, waits: yes}]
violences:
  witchery:
    do:
      - attack: {reach: area, element: air, ability: faith, target: {any: chosen, blast: 5}}
      - slide: 3
      - inflict: fray
actions:
  night-veil:
    do: [gain: veiled]
  shatter-hex:
    do: [inflict: {status: [brv-2, fth-2], target: {enemy: 1, range: 5}}]
  dog-shapeshift:
    do:
      - gain: {status: spd+1, stacks: 2}
      - inflict: {status: spd-1, target: {enemy: all, burst: 2}}
  demon-bird-shapeshift:
    do: [teleport: 3, gain: demon-bird]
  hokot:
    do: [true-hits: {target: {enemy: all, line: 6}}]
  rakshasa-hex:
    beats: 3
    do:
      - inflict: {status: [spd-1, eviscerate, unbalance, pos-2, res-2], stacks: 2, target: {fighter: 1, range: 5}}
  asura-shapeshift:
    beats: 2
    do: [gain: asura-shape, gain: {status: fth+2, stacks: 3}]
  inflict-cursed-ajna:
    beats: 2
    do: [choose: enemies, true-hits: 1, inflict: pos-2]
  mahakala-swallowing:
    beats: 4
    do:
      - if: fighters.has(doom)
        inflict: {status: stun, who: fighters.has(doom)}
        else: [inflict: {status: doom, stacks: 5, who: enemies}]
conditions:
  veiled: {name: Night Veil, sort: token, most: 1, worth: 0.6, icon: night, until: struck, modifiers: [cover]}
  demon-bird:
    sort: token
    most: 1
    lasts: next-end
    icon: flying
    modifiers: [vantage, {attack-teeth: 1, if: attack.area}]
  asura-shape:
    {sort: token, most: 1, lasts: next-strike, worth: 4, icon: skull, modifiers: [grants: [overwhelming, skewering]]}
  doom:
    sort: counter
    harmful: yes
    lasts: stacks
    icon: skull
    note: one stack goes as each of its bearer's Fulminations ends
    triggers: [{when: lost, if: of(expired), do: [defeat: self]}]
summons:
  other-half:
    role: summon
    look: {body: wraith, head: aswang, hair: long, dress: rags, skin: "#a898b0", cloth: "#3a1850", glow: "#ff4a6a"}
    traits:
      one-body:
        modifiers: [cannot-be-moved, one-with-owner]
        triggers:
          - {when: targeted, do: [redirect: owner]}
          - {when: suffering, do: [pass-on: owner]}
          - {when: healing, do: [pass-on: owner]}
          - when: granted
            do:
              - grant: {block: self.block, defends: self.defends, who: owner}
              - grant: {more-block: -self.block, defends: -self.defends}
            reads: pass them to your summoner
          - {when: gaining, of: effect, do: [redirect: owner], reads: pass it on to your summoner}
gambits:
  - name: Wicked Witcheries
    die: 12
    rows:
      1-3: [stride, inflict-violence, inflict-violence, stride]
      4-6: [teleport-5, inflict-violence, night-veil, shatter-hex]
      7-9: [stride, dog-shapeshift, stride, inflict-violence]
      10-11: [stride, demon-bird-shapeshift, hokot, inflict-violence]
      12: [stride, rakshasa-hex]
  - name: Power of the Crone
    die: 12
    rows:
      1-3: [dog-shapeshift, stride, inflict-violence, night-veil]
      4-6: [stride, dog-shapeshift, demon-bird-shapeshift, hokot]
      7-9: [rakshasa-hex, hokot]
      10-11: [asura-shapeshift, inflict-cursed-ajna]
      12: [mahakala-swallowing]
