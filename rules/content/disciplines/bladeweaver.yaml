style: medium
hp: 9
ready-made:
  name: Hinabi
  favours: [fth, brv, res, spd]
  anting-anting: [butterfly-pewter-staff, kawaca, sorcerers-talisman, vairakav-war-attire]
  look: {head: bamboofolk-calm, hair: topknot, dress: coat, headwear: diadem, weapon: kris, shield: manuscript,
         back: scarf, skin: "#c48a58", cloth: "#3a5fd0", glow: "#9fe8ff"}
traits:
  sword-and-sorcery-cast-aloft:
    triggers:
      - {when: attack-ends, of: faith, if: not attack.bravery, order: 1, do: [gain: sorcerous-edge]}
      - {when: attack-ends, of: bravery, if: not attack.faith, order: 1, do: [gain: mending-spell]}
      - {when: attack-ends, of: both, do: [inflict: {status: spd+1, who: allies.within(3)}]}
  sword-mage:
    triggers:
      - {when: battle-starts, do: [gain: weaving]}
      - {when: attacking, of: melee, do: [gain: weaving]}
violences:
  lightning-blade:
    do:
      - attack: {reach: melee, element: air, ability: faith, target: {any: 1, range: 3}}
      - push: 1
  kinnara-slash:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - {if: struck-ground, rush: {squares: 1, away-from: struck-ground, must: yes}}
  dragon-whip:
    do:
      - either:
          Bravery: [attack: {reach: melee, element: fire, ability: bravery, target: {any: 1, range: 2}}]
          Faith: [attack: {reach: melee, element: fire, ability: faith, target: {any: 1, range: 2}}]
      - let: {name: victim, be: targets.in-play}
        reads: ""
      - {if: {is: victim, reads: ""}, choose: {who: {is: allies.seen - victim, reads: other ally in sight}, count: 1}}
      - pull: {squares: 1, who: victim, from: targets}
        reads: pull the one attacked 1 square toward that ally
actions:
  suture-weave:
    beats: 0
    anytime: yes
    do:
      - choose: {target: {ally: 1, range: 3}}
      - {if: targets, do: [spend: weaving, heal: 2]}
techniques:
  firebird-mentala:
    do:
      - hits: {target: {any: 1, range: 3}}
      - teleport: {to: targets.around}
    upgrades:
      scorch: {then: [inflict: fire-vulnerability]}
      under-the-wing:
        first: [{let: {name: sheltered, be: allies.adjacent}, reads: ""}]
        then:
          - {if: not vacated, stop: , reads: ""}
          - choose: {who: {is: sheltered.in-play, reads: ally that was adjacent to you}, count: 1}
          - teleport: {who: targets, to: self.around}
  hito-mentala:
    prerequisites: [firebird-mentala]
    do:
      - inflict: {status: res+2, lasts: next-end, target: {fighter: 1, range: 3, self: yes}}
    upgrades:
      pool:
        instead: [inflict: {status: [pos+1, res+1], lasts: next-end, who: fighters.within(3)}]
      river:
        needs: pool
        instead: [inflict: {status: [pos+2, res+2], lasts: next-end, who: friends}]
  musang-talon-mentala:
    prerequisites: [hito-mentala]
    do:
      - inflict: {status: greater-sharpness, target: {friend: 1, range: 3}}
    upgrades:
      every-claw: {instead: [inflict: {status: greater-sharpness, who: friends.within(2)}]}
  flying-blade-mentala:
    prerequisites: [musang-talon-mentala]
    worth: 0.8
    do: [summon: flying-sword]
    upgrades:
      twin-blades: {change: [summon: {count: 2, to: self.burst(4)}]}
      keen: {then: [inflict: {status: keen-sword, who: summons.is(flying-sword)}]}
  surat-wanang:
    prerequisites: [flying-blade-mentala]
    beats: 2
    worth: 2
    do:
      - choose: {who: self.burst(5), count: 2, as: rips}
      - {if: count(rips) < 2, stop: , reads: ""}
      - field: {kind: rip, who: rips.first, remember: {far-rip: rips.last}}
        reads: lay the field Rip on both
      - field: {kind: rip, who: rips.last, remember: {far-rip: rips.first}}
        reads: ""
      - let: {name: second-load, be: everything.on(rips.last)}
        reads: ""
      - teleport: {who: everything.on(rips.first), to: rips.last.around, must: yes}
        reads: teleport whatever is on either to a square adjacent to the other
      - teleport: {who: second-load, to: rips.first.around, must: yes}
        reads: ""
enlightenment:
  hati-tiyempo:
    passive: keeping-time
    needs: strike >= 3
    do: [gain: minor-liberation]
conditions:
  sorcerous-edge:
    sort: token
    most: 1
    icon: melee
    worth: 0.6
    until: {when: attack-ends, of: bravery}
    modifiers: [{attack-teeth: 1, if: attack.bravery}]
  mending-spell:
    sort: token
    most: 1
    icon: heal
    worth: 0.6
    triggers: [{when: attack-ends, of: faith, do: [remove, heal: {who: self}]}]
  weaving:
    sort: counter
    worth: 1
    actions: [suture-weave]
    modifiers: [{grants: [shield-weave, sword-weave, timely-suture]}]
  shield-weave:
    triggers:
      - when: targeted
        who: allies.seen
        of: bravery
        if: {is: not attack.faith or subject.pos >= subject.res, reads: it would defend with POS}
        may: yes
        do: &shield [spend: weaving, modify: {defense-teeth: self.fth}]
      - when: targeted
        who: allies.seen
        if:
          is: not attack.bravery and subject.is-granted(pos-against-faith) and subject.pos >= subject.res
          reads: it can use POS against Faith and would
        may: yes
        do: *shield
  sword-weave:
    triggers:
      - {when: attacking, who: allies.seen, may: yes, do: [spend: weaving, modify: {attack-teeth: self.fth}]}
      - {when: rolling, who: allies.seen, of: [brv, fth], may: yes, do: [spend: weaving, adjust: self.fth]}
  timely-suture:
    name: Suture Weave
    triggers:
      - when: suffering
        who: allies.in-range(3)
        if: subject.felled-by(amount) and not subject.unhurt
        may: yes
        do: [spend: weaving, heal: {amount: 2, who: subject}]
  greater-sharpness: {sort: boon, lasts: next-end, most: 1, icon: melee, worth: 1.3, modifiers: [{hit-on: 4}]}
  sword-guard:
    triggers:
      - when: targeted
        may: yes
        do:
          - modify: {defends: 1}
          - defeat: source
          # However many swords grant this, it is had once.
          - each:
              of: objects.is(flying-sword).adjacent.where(self.among(it.allies))
              do: [{may: yes, do: [modify: {defends: 1}, defeat: target]}]
  keen-sword:
    sort: token
    most: 1
    icon: melee
    modifiers: [{attack-teeth: 1, for: allies.adjacent, if: attack.melee}]
  rip:
    sort: field
    icon: air
    triggers: [{when: enters, moves: [stride, rush, forced], do: [teleport: {to: far-rip.around, must: yes}]}]
  keeping-time:
    triggers: [{when: after-attack, of: melee, do: [inflict: {status: tiyempo, target: {friend: 1, range: 3}}]}]
  tiyempo:
    sort: counter
    icon: beat
    worth: 0.3
    triggers: [{when: gained, of: tiyempo, if: stacks >= 3, do: [remove, gain: haste]}]
  haste: {sort: boon, lasts: next-strike, most: 1, icon: turn, worth: 1.5, modifiers: [goes-first]}
  minor-liberation:
    sort: token
    look: {back: sword-halo}
    most: 1
    icon: enlightenment
    worth: 6
    triggers:
      - {when: moving, moves: [stride, rush], may: yes, do: [cancel, teleport: amount]}
      - {when: teleported, if: strike >= 4, do: [true-hits: {who: fighters - self}]}
      - {when: defeated, do: [defeat: {who: self, for-good: yes}]}
summons:
  flying-sword:
    role: object
    size: 1/2
    art: flying-sword
    traits:
      hovering-guard:
        gist: An adjacent ally that is targeted by an attack can destroy it to gain 1 Defend against that attack
        modifiers: [{grants: sword-guard, for: allies.adjacent}]
