style: sharpshooter
hp: 7
ready-made:
  name: Talim
  favours: [fth, fth, spd, pos]
  anting-anting: [garoda-wingspear, pestilent-knife, explosion-inscriptions, vairakav-war-attire]
  look: {head: bamboofolk-calm, hair: long, dress: vestments, headwear: blindfold, weapon: longsword, back: sword-halo,
         skin: "#c9915f", hair-colour: "#e4e2ea", cloth: "#e9eef7", accent: "#3563c4"}
picks:
  sword-form: {of: [form-of-apolaki, form-of-mayari, form-of-tala]}
traits:
  sword-avatars:
    actions: [change-sword-form]
  principle-of-cutting:
    modifiers:
      - {grants: passable, if: {is: subject.among(enemies), reads: it is by an enemy}}
      - {overruns: self, for: enemies}
    triggers:
      - when: enters
        who: enemies.on(self)
        moves: [stride, forced]
        limit: {per: fulmination, each: yes}
        do: [true-hits: {who: subject}]
      - when: forced
        who: enemies
        if: {is: trail-end.on(self), reads: it stops on your square}
        do: &give-way
          - let: {name: contested-square, be: self.ground}
            reads: ""
          - rush: {squares: 1, must: yes}
          - teleport: {who: subject, to: contested-square}
            reads: leave it your square
      - when: moved
        who: enemies
        moves: [stride, rush]
        if: {is: trail-end.on(self), reads: it stops on your square}
        do: *give-way
violences:
  damnation-cut:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {path: 4}}
  archangel-cutting:
    do:
      - attack: {reach: ranged, element: air, ability: faith, target: {any: 1, range: 6}}
  castigation-cut:
    do:
      - attack: {reach: area, element: metal, ability: faith, target: {burst: 1, range: 2}}
actions:
  change-sword-form:
    limit: fulmination
    do:
      - either:
          Apolaki:
            - {if: not self.has(form-of-apolaki), gain: form-of-apolaki}
          Mayari:
            - {if: not self.has(form-of-mayari), gain: form-of-mayari}
          Tala:
            - {if: not self.has(form-of-tala), gain: form-of-tala}
  launch-swords:
    do:
      - choose: {target: {fighter: 1, range: 3}}
      - if: targets
        do:
          - spend: {status: summoned-sword, most: any}
          - inflict: {status: [bleed, eviscerate], stacks: spent}
  sword-hurricane:
    beats: 3
    do:
      - spend: {status: summoned-sword, most: any}
      - hits: {count: spent, who: fighters.within(2) - self}
  sever-the-rosary:
    beats: 0
    anytime: yes
    do:
      - choose: {who: fighters.has-from(rosary), count: 1}
      - if: target.has(anchored)
        remove: {status: anchored, who: target}
        else: [teleport: {who: target, to: self.around}]
      - {if: target.has(asterfix), true-hits: 1}
      - remove: {status: rosary, who: targets}
  thunderhead-step:
    do: [teleport: self.spd]
  unsheathe:
    beats: 2
    do:
      - remove: sheathed-stance
      - true-hits: {count: 2, target: {fighter: all, blast: 4}}
      - end: fulmination
techniques:
  blade-of-makaubos:
    do: [gain: {status: summoned-sword, stacks: 2}]
  sword-judas:
    prerequisites: [blade-of-makaubos]
    do: [gain: judas]
    upgrades:
      betrayal: {then: [gain: judas-kiss]}
      slip-away: {then: [gain: judas-step]}
  passionflower-dance:
    prerequisites: [sword-judas]
    do:
      - rush: {squares: 4, straight: yes, with: [passes-enemies, passes-objects], through: [hits: 1]}
    upgrades:
      winding-vine: {change: [rush: {squares: 6, straight: no}]}
      scatter: {then: [teleport: {squares: 1, who: passed}]}
  sidereal-rosary:
    prerequisites: [passionflower-dance]
    also: [sever-the-rosary]
    passive: timely-severing
    do:
      - inflict: {status: rosary, stacks: 2, target: {fighter: 1, range: 5}}
      - let: {name: tethered, be: targets.has(rosary)}
        reads: ""
    upgrades:
      anchor:
        then:
          - choose: {target: {square: 1}, as: anchor}
          - if: {is: anchor, reads: ""}
            do:
              - inflict: {status: anchored, who: {is: tethered, reads: the target}, remember: {anchor: anchor}}
              - pull: {squares: 3, who: {is: tethered, reads: the target}, from: anchor}
      asterfix: {then: [inflict: {status: asterfix, who: tethered}]}
  thunderhead-keens:
    prerequisites: [sidereal-rosary]
    do: [gain: sheathed-stance]
enlightenment:
  sword-nirvana:
    passive: endless-cutting
    beats: 3
    worth: 3
    do:
      - {if: fighters.has(cut), set-hp: {to: it.hp / 2, who: fighters.has(cut)}}
      - gain: nirvana
conditions:
  form-of-apolaki:
    sort: token
    most: 1
    icon: area
    modifiers: [{attack-teeth: 1, if: attack.area}]
    until: {when: gained, of: [form-of-mayari, form-of-tala]}
  form-of-mayari:
    sort: token
    most: 1
    icon: moongleam
    triggers: [{when: after-attack, of: area, may: yes, do: [teleport: 1]}]
    until: {when: gained, of: [form-of-apolaki, form-of-tala]}
  form-of-tala:
    sort: token
    most: 1
    icon: night
    triggers:
      - {when: targeted, of: melee, if: attacker.adjacent, may: yes, limit: fulmination, do: [use: inflict-violence]}
    until: {when: gained, of: [form-of-apolaki, form-of-mayari]}
  summoned-sword:
    sort: counter
    icon: metal
    worth: 0.6
    actions: [launch-swords, sword-hurricane]
    modifiers: [{grants: dullness, incoming: yes, if: attack.ranged}]
  judas:
    name: Sword Judas
    sort: boon
    lasts: battle
    most: 1
    icon: deflect
    worth: 2
    modifiers: [{grants: stop}]
    triggers:
      - when: targeted
        do:
          - cancel
          - inflict: {status: unbalance, stacks: 2, who: attacker}
          - {if: self.has(judas-kiss), inflict: {status: eviscerate, stacks: 2, who: attacker}}
          - {if: self.has(judas-step), teleport: 1}
          - remove
  judas-kiss: {part-of: judas, most: 1, note: the attacker also suffers Eviscerate x2}
  judas-step: {part-of: judas, most: 1, worth: 0.3, note: the spent Boon teleports you 1 square}
  timely-severing:
    name: Sever the Rosary
    triggers:
      - when: targeted
        by: fighters.has-from(rosary)
        if: subject.among(allies)
        may: yes
        do: [use: sever-the-rosary, {if: not subject.in-attack-reach, cancel: }]
        reads: use Sever the Rosary, which cancels the attack if it puts the target out of reach
      - when: targeted
        who: allies.has-from(rosary)
        may: yes
        do: [use: sever-the-rosary, {if: not subject.in-attack-reach, cancel: }]
        reads: use Sever the Rosary, which cancels the attack if it puts the target out of reach
  rosary: {sort: mark, worth: 0.5, note: its giver can sever it at any time to teleport the bearer}
  anchored:
    part-of: rosary
    most: 1
    harmful: yes
    modifiers: [{grants: spd-2}]
    triggers:
      - when: lost
        if: {is: not of(expired), reads: it is severed}
        do: [{by: source, teleport: {who: subject, to: anchor + anchor.around}}]
  asterfix: {part-of: rosary, most: 1, harmful: yes, note: the severing deals 1 True Hit}
  sheathed-stance:
    sort: stance
    worth: 1.2
    until: hurt
    actions: [thunderhead-step, unsheathe]
    modifiers: [{pos: 2, grants: cannot-attack}]
    triggers: [{when: teleported, do: [true-hits: {who: enemies.adjacent}]}]
  endless-cutting:
    triggers:
      - when: struck
        by: self
        do:
          - inflict: cut
          - {if: subject.stacks(cut) >= 3, do: [remove: {status: cut, who: subject}, true-hits: 1]}
  cut: {sort: counter, harmful: yes, icon: eviscerate, worth: 0.3, note: three become 1 True Hit}
  nirvana:
    sort: token
    look: {back: sun-halo}
    most: 1
    icon: enlightenment
    worth: 4
    triggers:
      - when: enters
        who: fighters.adjacent
        moves: [stride, forced]
        if: {is: subject.ground.adjacent, reads: ""}
        do: [true-hits: {who: subject}]
