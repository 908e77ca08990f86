style: medium
origin: pale-king
templates: [pale-king]
rank: brave
ranked: yes
abilities: {hp: [12, 16, 18], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: slight, head: bamboofolk-calm, hair: long, dress: robe, headwear: blindfold, weapon: flail, shield: bell,
  back: wings, skin: "#ece4e6", hair-colour: "#e8ecf4", cloth: "#8e1428", accent: "#26202e", eyes: "#e02038"}
traits:
  angel-body:
    name: Angel-Body
    modifiers:
      - grants: [conditioned-to-fire, conditioned-to-water, conditioned-to-air, conditioned-to-earth]
        if: not self.staggered
      - {brv: 1, fth: 1, pos: 1, res: 1, spd: 1, for: allies.within(2)}
    triggers:
      - when: passes
        who: self
        by: allies.is(slave)
        moves: [stride, rush]
        may: yes
        do: [defeat: other, heal: {who: self}]
violences:
  angelic-flail:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {any: 1, burst: 2}}
      - slide: {squares: 6, to: area}
actions:
  call:
    do:
      - summon: {kind: slave, to: self.burst(2)}
  holy-blade:
    do:
      - use: {action: inflict-violence, modifiers: [{origins: allies.is(slave)}]}
  blessing:
    do:
      - each: {of: allies.is(slave).within(2), do: [defeat: target, heal: {who: self}]}
  gravitas:
    beats: 2
    do:
      - attack: {reach: area, element: earth, ability: both, target: {burst: 3}}
      - inflict: {status: stop, stacks: 2}
      - gain: {status: float, stacks: 2}
  summon-smiling-angel:
    beats: 3
    do:
      - summon:
          kind:
            [raider, fist, assassin, lancer, rager, swordmaiden, reaper,
             sharpshooter, sniper, tiglantaka, juggler, blowgunner, sorcerer, dancer,
             sentinel, juggernaut, guardian, ironclad, destroyer, hound, champion,
             witch, tormentor, atrocity, ritualist, orator, hunter, smith,
             medium, herbalist, balyan, warlord, singer, saint, judge]
      - inflict: {status: smiling-angel, who: summoned}
conditions:
  smiling-angel: {sort: token, most: 1, icon: flying, modifiers: [{brv: 1, fth: 1, pos: 1, res: 1, spd: 1}]}
gambits:
  die: 6
  rows:
    1-2: [stride, inflict-violence, call]
    3-4: [fly-5, holy-blade, blessing]
    5: [fly-5, gravitas]
    6: [summon-smiling-angel]
