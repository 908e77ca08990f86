style: sentinel
hp: 10
ready-made:
  name: Awitnon
  favours: [fth, pos, res]
  anting-anting: [parrying-palisay, spiraling-dagger, godtree-kalasagdako, iron-skin-mutya]
  look:
    {body: lean, head: bamboofolk-calm, hair: long, dress: noble, headwear: putong, weapon: kris, shield: manuscript,
     back: scarf, skin: "#c68a55", cloth: "#3558b8", accent: "#f6e7b4"}
traits:
  song-of-swords:
    modifiers: [{grants: [biting-verse, invigorating-verse, mocking-verse, siren-song]}]
    triggers:
      - {when: battle-starts, do: &sing [inflict: {status: sword-rhetoric, who: allies}]}
      - {when: ends, do: *sing}
      - when: targeted
        who: allies.has(sword-rhetoric)
        may: yes
        do: [remove: {status: sword-rhetoric, who: subject}, gain: reprisal]
  animating-song:
    replaces: {surge: surge-again}
    mutes: [anting-anting/alampay-makinaadmanon]
violences:
  singing-swords:
    do:
      - &cut {attack: {reach: melee, element: air, ability: faith, target: {any: 1}}}
      - {if: target.in-play, may: yes, swap: target}
  mocking-swords:
    do: [*cut, inflict: provoke]
  sword-of-diplomacy:
    do: [*cut, slide: 1 + teeth(9)]
actions:
  surge-again:
    name: Animating Surge
    limit: {per: battle, times: 3}
    do:
      - heal: {amount: self.max-hp / 4, who: self}
      - gain: surging
  song-step:
    needs: not self.is-granted(cannot-move)
    do: [teleport: 2]
techniques:
  sword-ambahan:
    do:
      - attack: {reach: melee, element: air, ability: faith, target: {any: chosen, burst: 1}}
    upgrades:
      full-voice: {change: [attack: {ability: both}]}
      widen: {change: [attack: {target: {any: chosen, burst: 2}}]}
  shield-of-swords:
    prerequisites: [sword-ambahan]
    do: [gain: shield-song-stance]
    upgrades:
      flicker: {then: [gain: flickering]}
      stand-fast: {then: [rush: 1, gain: stability]}
  naga-song-exhuberation:
    prerequisites: [shield-of-swords]
    do:
      - inflict: {status: dragonsong, stacks: 3, target: {fighter: 1, range: 3}}
    upgrades:
      chorus: {change: [inflict: {target: {enemy: all, burst: 3}}]}
      dirge: {then: [inflict: spd-1]}
  ceaseless-rhythm:
    prerequisites: [naga-song-exhuberation]
    do:
      - choose: {target: {any: 1}}
      - {if: not targets, stop: }
      - gain: rhythm
      - {if: self.stacks(rhythm) = 1, do: [hits: 1, inflict: provoke]}
      - {if: self.stacks(rhythm) = 2, inflict: [eviscerate, unbalance]}
      - {if: self.stacks(rhythm) = 3, do: [inflict: [slow, stun], remove: rhythm]}
  himaya-sword-song:
    prerequisites: [ceaseless-rhythm]
    do:
      - inflict: {status: outshone, target: {fighter: 1, range: 4}}
    upgrades:
      cutting-joy: {then: [inflict: bleed]}
      dazzling-joy: {then: [inflict: stun]}
enlightenment:
  final-kandu:
    passive: saga
    beats: 2
    needs: strike >= 5
    do:
      - choose: {target: {fighter: 1, range: battlefield}}
      - {if: target.is(chief), inflict: faltering, else: [inflict: entranced]}
conditions:
  sword-rhetoric: {sort: token, most: 1, worth: 0.2, note: a Sword Poet can turn it into Reprisal}
  reprisal: {sort: counter, worth: 0.5, icon: melee, note: pays for the Song of Swords' verses}
  biting-verse:
    triggers:
      - when: struck
        who: self
        by: enemies
        if: failed-guards
        may: yes
        do: [spend: {status: reprisal, most: failed-guards}, hits: {count: spent, who: attacker}]
  invigorating-verse:
    triggers:
      - {when: ends, if: allies.adjacent, may: yes, do: [spend: reprisal, heal: {who: allies.adjacent}]}
  mocking-verse:
    triggers:
      - when: attacked
        who: fighters.in-play
        by: self
        may: yes
        do: [spend: {status: reprisal, most: any}, inflict: {status: provoke, stacks: spent, who: subject}]
  siren-song:
    triggers:
      - when: starts
        who: enemies
        may: yes
        do: [spend: {status: reprisal, most: 3}, pull: {squares: spent, who: subject}]
  shield-song-stance:
    sort: stance
    lasts: next-end
    modifiers: [{hit-only-on: 7, incoming: yes, if: attack.melee}]
  flickering:
    part-of: shield-song-stance
    most: 1
    worth: 0.2
    actions: [song-step]
    triggers: [{when: moving, of: granted, may: yes, do: [cancel, teleport: 2]}]
  dragonsong:
    sort: token
    per-giver: yes
    harmful: yes
    lasts: stacks
    worth: 0.6
    icon: provoke
    triggers: [{when: attacking, if: not source.among(attack.targets), do: [hits: {who: self}]}]
  rhythm: {sort: counter, worth: 0.1, icon: beat, note: how far Ceaseless Rhythm has gone}
  outshone:
    sort: bane
    most: 1
    worth: 3
    icon: provoke
    bars: [stance, flying]
    modifiers:
      - grants: [eviscerate, unbalance]
      - {grants: provoke, if: "not self.has-from(provoke, fighters - source)"}
    triggers: [{when: gained, of: outshone, do: [remove: provoke]}]
    until: {when: struck, who: source, by: self, if: hits >= 2}
  saga:
    triggers: [{when: battle-starts, do: [gain: saga-token]}]
  saga-token:
    sort: token
    worth: 2
    icon: deflect
    triggers: [{when: targeted, may: yes, do: [spend, cancel]}]
  entranced:
    sort: token
    harmful: yes
    most: 1
    worth: 8
    icon: daze
    modifiers: [cannot-attack, harmless, {grants: cannot-target, if: target.among(enemies)}]
    triggers:
      - {when: gaining, who: enemies, by: self, of: harmful, do: [cancel]}
      - {when: being-forced, who: enemies, by: self, do: [cancel]}
  faltering: {sort: token, harmful: yes, most: 1, worth: 8, icon: beat, modifiers: [{beats: -2}]}
