style: medium
rank: chief
abilities: {hp: 5, brv: [3, 4, 5], fth: [4, 5, 6], pos: [4, 5, 6], res: [4, 5, 6], spd: [3, 4, 4]}
look:
  {body: giant, head: bamboofolk-elder, hair: bun, dress: regalia, headwear: sun-crown, weapon: fronds, shield: gong,
   back: spirits, skin: "#ad6f44", hair-colour: "#ece8f0", cloth: "#a81c4c", accent: "#f0e0c0", glow: "#ffc070"}
traits:
  spirit-summons:
    triggers:
      - when: starts
        do: [summon: {kind: &spirits [raider, sharpshooter, sentinel, witch], rank: minion}]
  xenoglossy:
    modifiers: [{origins: summons.is(minion), overruns: summons.is(minion)}]
    triggers:
      - when: gained
        who: summons.is(minion)
        of: [boon, next-skewering, next-overwhelming, war-spirit, batala]
        do: [gain: {status: that, stacks: amount}]
      - {when: granted, who: summons.is(minion), if: amount, do: [grant: {block: subject.block}]}
      - when: passes
        who: self
        by: summons.is(minion)
        moves: [stride, rush]
        do: [defeat: other, heal: {who: self}]
  phases:
    triggers: [{when: staggered, if: self.phase = 1, do: [become: {phase: 2}]}]
violences:
  ultra-spirit:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {any: chosen, burst: 2}}
      - inflict: {status: [brv+2, fth+2], who: allies.on(area)}
actions:
  evoke:
    beats: 2
    do: [{by: allies.is(minion), use: inflict-violence}]
  spirit-tunnel:
    do: [swap: {target: &minion {ally: 1, range: battlefield, where: it.is(minion)}}]
  lesser-evoke:
    do:
      - choose: {target: *minion}
      - {by: targets, use: inflict-violence}
  thunderbolt-vehicle:
    beats: 2
    do:
      - choose: {target: {ally: all, burst: 3}}
      - {by: targets, use: {action: inflict-violence, modifiers: [hits: 1]}}
  god-lightning:
    do:
      - choose: {target: {enemy: 1, range: battlefield}}
      - remove: {status: helpful, pick: chosen}
      - hits: 1 + removed
  place-altar:
    beats: 2
    do: [summon: {kind: judge/altar, to: (self + summons.is(minion)).around}]
  slide-3:
    name: Slide 3
    do: [slide: {squares: 3, target: {enemy: 1, range: 4}}]
  war-spirit-summons:
    beats: 2
    do:
      - inflict: {status: war-spirit, target: {ally: all, burst: 2}}
      - grant: {block: 3, who: targets}
  channel-lawana:
    beats: 2
    do:
      - teleport: {squares: 3, who: friends}
      - inflict: {status: [pos+2, res+2], stacks: 3, who: friends}
  channel-lakapati:
    beats: 3
    do: [inflict: {status: softened, target: {enemy: all, burst: 2}}]
  channel-batala:
    beats: 4
    do:
      - inflict: {status: batala, who: friends}
      - summon: {kind: *spirits, rank: minion, count: 3}
      - elevate: {to: 2, target: {square: 5, range: battlefield, where: it.elevation < 2}}
conditions:
  war-spirit: {sort: token, most: 1, lasts: next-end, icon: melee, modifiers: [skewering]}
  batala:
    {name: Batala's Might, sort: token, most: 1, lasts: next-strike, worth: 3, icon: melee, modifiers: [overwhelming]}
  softened:
    {sort: token, harmful: yes, most: 1, icon: melee, until: attack-ends, modifiers: [{most-hits: 1}]}
gambits:
  - name: Channel Spirits
    die: 6
    rows:
      1-2: [stride, inflict-violence, evoke]
      3: [teleport-3, judge/law-of-siwa-batala-reality]
      4: [spirit-tunnel, inflict-violence, lesser-evoke]
      5: [stride, thunderbolt-vehicle, god-lightning]
      6: [teleport-5, place-altar, slide-3]
  - name: Channel Gods
    die: 6
    rows:
      1-2: [stride, inflict-violence, evoke]
      3: [stride, war-spirit-summons, inflict-violence]
      4: [stride, channel-lawana, inflict-violence]
      5: [stride, channel-lakapati]
      6: [channel-batala]
