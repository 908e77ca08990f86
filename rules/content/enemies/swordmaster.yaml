style: raider
rank: chief
abilities: {hp: 5, brv: [7, 9, 11], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: 6}
look:
  {body: giant, head: bamboofolk-elder, hair: long, dress: regalia, headwear: putong, weapon: kampilan,
   back: sword-halo, skin: "#a66a40", hair-colour: "#e8e4ee", cloth: "#b01c2c", accent: "#2a2030", glow: "#ffb0a0",
   ink: "#2a1420"}
traits:
  blade-barrier:
    modifiers: [{defends: 1, if: attack.ranged}]
  parry:
    triggers: [{when: targeted, of: melee, may: yes, limit: strike, do: [modify: [double-defend-on: 6]]}]
  sword-fields:
    triggers: [{when: after-attack, of: melee, do: [summon: {kind: sword, to: targets.around}]}]
  phases:
    triggers: [{when: staggered, if: self.phase = 1, do: [become: {phase: 2}]}]
violences:
  heirloom-blade:
    do:
      - rush: 1
      - attack: {reach: melee, element: metal, ability: bravery, target: {line: 3}}
      - {if: moved = 0, rush: 1}
actions:
  shield-break: {beats: 2, do: [inflict: {status: pos-1, target: {fighter: 1}}]}
  sword-break: {beats: 2, do: [inflict: {status: brv-1, target: {fighter: 1}}]}
  mind-break: {beats: 2, do: [inflict: {status: fth-1, target: {fighter: 1}}]}
  time-break: {beats: 2, do: [inflict: {status: spd-1, target: {fighter: 1}}]}
  judgment-cut:
    beats: 2
    do:
      - attack: {reach: area, element: metal, ability: bravery, target: {burst: 1, range: 3}}
  teleport-to-a-sword:
    name: Teleport to a Sword
    do: [teleport: {to: summons.is(sword).around}]
  sword-god:
    beats: 2
    do: &whirl [{by: summons.is(sword), hits: {who: enemies.adjacent}}]
  braver:
    do: [gain: brv+1]
  sword-dance:
    do: *whirl
  juggling-sword:
    do:
      - choose: {who: previous-targets, count: 1}
      - push: 3
      - if: collided
        do: [pull: 2, use: {action: inflict-violence, with: [skewering, no-combo-breaker]}]
  bulandahas:
    name: "Makaobus Annihilating Sword: Bulandahas"
    beats: 4
    do:
      - let: {name: sword-squares, be: summons.is(sword).ground}
      - true-hits: {who: enemies.adjacent(self + summons.is(sword))}
      - defeat: summons.is(sword)
      - {may: yes, teleport: {to: sword-squares}}
summons:
  sword: {role: object, size: 0.5, art: planted-sword}
gambits:
  - name: Sheathed Blade
    die: 8
    rows:
      1-2: [stride, inflict-violence, shield-break]
      3-4: [stride, inflict-violence, sword-break]
      5-6: [judgment-cut, mind-break]
      7-8: [stride, inflict-violence, time-break]
  - name: Unsheathed Sword
    die: 10
    rows:
      1-2: [teleport-to-a-sword, inflict-violence, sword-god]
      3-4: [stride, braver, inflict-violence, sword-dance]
      5-6: [teleport-3, judgment-cut, sword-dance]
      7-8: [teleport-5, inflict-violence, juggling-sword]
      9-10: [bulandahas]
