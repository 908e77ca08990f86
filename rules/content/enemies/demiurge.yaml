style: medium
origin: pale-king
templates: [pale-king]
rank: chief
abilities: {hp: 6, brv: 7, fth: 7, pos: 7, res: 7, spd: 7}
look: {body: giant, head: catfolk, dress: regalia, headwear: sun-crown, weapon: orb, shield: star-chart, back: sun-halo,
  skin: "#ecd9b0", cloth: "#8e1428", accent: "#26202e", glow: "#58b8ff", eyes: "#58b8ff"}
traits:
  diamond-body:
    modifiers: [{grants: immune, if: attack and count(allies.adjacent) >= 2}]
    triggers:
      - {when: targeted, if: count(allies.adjacent) >= 2 and not self.has(sunder), do: [cancel]}
      - {when: gaining, of: poise-token, if: not self.has(flawed), do: [cancel]}
      - {when: defeated, who: fighters.is(slave), do: [gain: flawed, gain: poise-token, remove: flawed]}
  creative-power:
    modifiers: [{hp-floor: 1, if: fighters.is(slave)}]
    triggers:
      - {when: starts, do: [summon: {kind: slave, to: squares}]}
      - {when: defeated, order: -1, if: fighters.is(slave), do: [return]}
  perfect-son-of-chaos:
    name: Perfect Son of Chaos, Taker of Gnosis
    modifiers: [{grants: float}]
    triggers: [{when: gained, of: poise-token, limit: fulmination, do: [hits: {who: enemies}, heal: {who: self}]}]
  yaldabaoth:
    triggers: [{when: staggered, if: self.phase = 1, do: [become: {phase: 2}]}]
violences:
  god-of-control:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {burst: 2, range: 3}}
      - slide: 2
actions:
  book-of-commandments:
    name: Summon Book of Commandments
    beats: 2
    do: [summon: {kind: ritualist, rank: minion, to: range(2)}]
  shield-of-conviction:
    name: Summon Shield of Conviction
    beats: 2
    do: &guardian [summon: {kind: guardian, rank: minion, to: range(2)}]
  sword-of-lightning:
    name: Summon Sword of Lightning
    beats: 2
    do: &saint [summon: {kind: saint, rank: minion, to: range(2)}]
  kettlebell-of-love: {name: Summon Kettlebell of Love, beats: 2, do: *saint}
  swift-shield: {name: Summon Shield of Conviction, do: *guardian}
  swift-sword: {name: Summon Sword of Lightning, do: *saint}
  swift-kettlebell: {name: Summon Kettlebell of Love, do: *saint}
  apocalypsis:
    beats: 4
    do:
      - {if: enemies.within(3), true-hits: {count: 2, who: enemies.within(3)}}
      - each:
          of: allies.is(minion).adjacent(enemies)
          do:
            - {may: yes, do: [true-hits: {who: enemies.adjacent(target)}, defeat: target]}
  sword-of-faith:
    name: Wield the Sword of Faith
    do:
      - inflict: {status: [brv+1, fth+1], who: allies}
  hosanna:
    name: Hosanna!
    do:
      - inflict: {status: [pos+1, res+1], who: allies}
  blades-of-the-church:
    name: Go! Ye Blades of the Church!
    beats: 3
    do:
      - {by: allies, use: inflict-violence}
  spread-the-word:
    name: Go Forth and Spread the Word of God
    beats: 3
    worth: 1
    do:
      - rush: {squares: 3, who: allies}
      - heal: {who: allies}
  greater-apocalypsis:
    name: Give Your Bodies to God for Greater Apocalypsis
    beats: 4
    worth: 3
    do:
      - heal: {amount: count(allies), who: self}
      - true-hits: {count: 3, who: enemies.adjacent(friends)}
      - defeat: allies
conditions:
  flawed: {name: a flaw, note: is gaining it for a Slave}
gambits:
  - name: Prophet
    die: 6
    rows:
      1: [stride, inflict-violence, book-of-commandments]
      2: [stride, inflict-violence, shield-of-conviction]
      3: [stride, inflict-violence, sword-of-lightning]
      4: [stride, inflict-violence, kettlebell-of-love]
      5-6: [apocalypsis]
  - name: Yaldabaoth
    die: 6
    rows:
      1: [teleport-5, book-of-commandments, swift-shield]
      2: [teleport-5, swift-sword, swift-kettlebell, inflict-violence]
      3: [fly-5, sword-of-faith, hosanna, inflict-violence]
      4: [fly-5, blades-of-the-church]
      5: [fly-5, spread-the-word]
      6: [greater-apocalypsis]
