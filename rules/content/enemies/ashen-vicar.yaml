style: witch
origin: virbanwa
templates: [virbanwa]
rank: chief
abilities: {hp: 4, brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: giant, head: bamboofolk-elder, hair: none, dress: regalia, headwear: mitre, weapon: flame-sword,
  shield: book, back: sword-halo, skin: "#c08a5c", cloth: "#55505c", accent: "#a8202e", glow: "#ffd890"}
traits:
  smite:
    name: Smite!
    triggers:
      - {when: starts, who: enemies.is(kadungganan), do: [say: The Vicar allows one minute for this Fulmination]}
      - when: ends
        who: enemies.is(kadungganan)
        do:
          - ask: "Did {target}'s Fulmination take more than a minute?"
          - true-hits: 3
  friar-teachings:
    modifiers: [{grants: float}]
  gnostic-rumination:
    triggers:
      - when: attacking
        who: enemies.is(kadungganan)
        limit: battle
        do:
          - do:
              - ask: "Race for the Attack Teeth! Did {self}'s player gather them all first?"
              - {if: attack.bravery, gain: {status: stolen-teeth, stacks: subject.brv}}
              - {if: attack.faith, gain: {status: stolen-teeth, stacks: subject.fth}}
              - cancel
  exalted:
    triggers:
      - when: staggered
        if: self.phase = 1
        do: [become: {phase: 2, look: {dress: malong, headwear: halo, skin: "#cfe4f0"}}]
      - when: strike-ends
        if: strike = 5
        do: [use: {action: drink-the-wrath, waits: yes}]
violences:
  bladed-hand:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {path: 5}}
      - inflict: {status: eviscerate, who: targets.last}
actions:
  act-of-god:
    beats: 2
    do:
      - slide: {squares: 3, target: {fighter: all, burst: 3}}
  mend:
    name: Heal 1
    do: [heal: {who: self}]
  demented-salvation:
    beats: 3
    do:
      - inflict: {status: daze, who: fighters - self}
  charism:
    beats: 2
    worth: 0.5
    do:
      - choose: {who: range(5), count: 1, as: heart}
      - pull: {squares: 2, from: heart, target: {any: chosen, burst: 2, from: heart}}
      - inflict: unbalance
  tap-the-rock:
    worth: 0.3
    do:
      - choose: {who: squares - terrain(water), count: 1}
      - terrain: water
  condemnation:
    do:
      - inflict: {status: condemnation, who: enemies}
  exalted-salvation:
    name: Demented Salvation
    beats: 3
    do:
      - inflict: {status: [stun, all-vulnerability], who: fighters - self}
  holy-shepherd:
    beats: 2
    worth: 1
    do:
      - teleport: {squares: 2, who: enemies}
  show-of-majesty:
    do:
      - gain: {status: flying, lasts: next-end}
  drink-the-wrath:
    name: Drink the Wrath of the Almighty
    beats: 4
    do:
      - inflict: {status: wrath, who: enemies}
conditions:
  stolen-teeth:
    sort: counter
    icon: melee
    worth: 0.4
    triggers: [{when: attacking, do: [spend: {least: 0, most: any}, modify: [{attack-teeth: spent}]]}]
  condemnation:
    sort: bane
    icon: skull
    triggers:
      - {when: healing, do: [cancel]}
      - {when: gaining, of: helpful, do: [cancel]}
      - {when: granting, do: [cancel]}
  all-vulnerability:
    sort: modifier
    harmful: yes
    icon: sunder
    modifiers:
      - grants: [vulnerable-to-fire, vulnerable-to-water, vulnerable-to-air, vulnerable-to-metal, vulnerable-to-earth]
  wrath:
    sort: bane
    most: 1
    lasts: battle
    icon: fire
    worth: 5
    mutes: [trait, stun]
    modifiers: [{beats: -2}]
    triggers: [{when: lost, do: [true-hits: {count: 2, who: self}]}]
gambits:
  - name: Meek
    die: 12
    rows:
      1-3: [stride, teleport-1, inflict-violence, teleport-1]
      4-6: [stride, act-of-god, mend]
      7-9: [stride, demented-salvation]
      10-12: [teleport-3, charism, inflict-violence]
  - name: Exalted
    die: 12
    rows:
      1-3: [stride, teleport-3, inflict-violence, tap-the-rock]
      4-6: [stride, act-of-god, condemnation]
      7-9: [stride, exalted-salvation]
      10: [teleport-3, charism, inflict-violence]
      11: [stride, holy-shepherd, show-of-majesty]
      12: [drink-the-wrath]
