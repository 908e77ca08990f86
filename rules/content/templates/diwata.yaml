traits:
  god:
    modifiers: [{brv: -1, fth: -1, for: enemies - enemies.is(diwata)}]
  not-our-own:
    modifiers: [{grants: immune, hp-floor: self.max-hp, if: not self.has(wrathful-aspect)}]
    triggers:
      - {when: downed, if: not self.has(wrathful-aspect), do: [set-hp: {to: self.max-hp, who: self}]}
picks:
  pacified-by:
    of: [wrathful-aspect, offering, sacrifice, influence, purify, geomancy, trial, something-else]
  aspects:
    count: 2
    random: yes
    of: [boundary, life-furnace, vajra, untethered, forestwalker, giant-god, royalty, isvara, elemental-harmony,
         shrine, alignment-with-nihaya, geomantic-weapon, strange-physiology, godly-speed, guardian-deity,
         diamond-body, indras-net, glory, divine-wrath, gajaraja]
  element:
    random: yes
    of: [of-fire, of-water, of-air, of-metal, of-earth]
  strange-bane:
    random: yes
    of: [with-bleed, with-daze, with-eviscerate, with-fray, with-juggle, with-provoke, with-slow, with-stop,
         with-sunder, with-stun, with-unbalance]
actions:
  channel:
    worth: 4
    limit: fulmination
    do:
      - inflict: {status: swayed, who: {is: enemies.has(influence).adjacent.first, reads: the diwata}}
      - gain: speaker
  perform-ritual:
    worth: 4
    do:
      - defeat: {who: objects.is(ritual-site).on(self)}
  godly-shove:
    do:
      - either:
          Push: [push: {squares: 1, target: {any: 1}}]
          Command: [{if: self.has(royalty), slide: {squares: 3, target: {fighter: 1, range: 10}}}]
          Cast the Net: [{if: self.has(indras-net), do: [teleport: {squares: 5, target: {any: 2}}, teleport: 5]}]
summons:
  gift:
    name: Offering
    role: object
    art: jars
    has: [hallowed]
    traits:
      portable:
        triggers:
          - when: interacted
            do: [inflict: {status: offering-in-hand, who: other}, defeat: {who: self, saying: is picked up}]
  ritual-site: {role: object, art: banner, solid: no, has: [hallowed]}
  diwata-shrine:
    name: Shrine
    role: object
    art: shrine
    traits:
      sacred:
        triggers: [{when: targeted, do: [inflict: {status: [brv+2, fth+2], who: owner}]}]
conditions:
  wrathful-aspect:
    sort: trait
    triggers:
      - when: arrives
        order: -1
        do:
          - {if: self.size > 2, become: {rank: brave}, else: [become: {rank: brave, size: 2}]}
          - if: not self.is(chief)
            set-hp: {who: self, full: &greater self.max-hp + self.max-hp / 2, to: *greater}
            reads: if you are not a Chief, raise your full HP by half and start with all of it
  offering:
    sort: trait
    note: pacified once all 4 Offerings have been picked up and handed to it, each by Interacting
    triggers:
      - when: arrives
        do:
          - repeat:
              times: 4
              do:
                - if: squares.free.beyond(6, kadungganan)
                  choose: {who: "squares.free.beyond(6, kadungganan)", count: 1, random: yes}
                  else: [choose: {who: squares.free.farthest(kadungganan)}]
                - summon: {kind: gift, to: targets}
            reads: >-
              summon 4 Offerings on random free squares outside burst 6 of every Kadungganan, or else as far off as
              can be
      - when: interacted
        if: other.has(offering-in-hand)
        do:
          - remove: {status: offering-in-hand, stacks: 1, who: other}
          - gain: offerings-received
          - {if: self.stacks(offerings-received) >= 4, defeat: self}
      - when: defeated
        who: enemies.has(offering-in-hand)
        away: yes
        do:
          - summon: {kind: gift, count: subject.stacks(offering-in-hand), to: last-square.burst(2)}
          - remove: {status: offering-in-hand, who: subject}
        reads: its Offerings drop within 2 squares of where it fell
  sacrifice:
    sort: trait
    note: pacified when the one that it demands is Defeated in its burst 2
    triggers:
      - when: arrives
        do:
          - {if: not allies - allies.is(diwata), summon: {kind: raider, to: self.burst(4)}}
          - inflict:
              status: demanded
              who: {is: (allies - allies.is(diwata)).in-play.farthest, reads: the farthest non-diwata ally}
      - when: defeated
        who: allies.has-from(demanded)
        away: yes
        do:
          - if: last-square.within(2)
            defeat: self
            else:
              - {if: not (allies - allies.is(diwata)).in-play, summon: {kind: raider, to: self.burst(4)}}
              - inflict:
                  status: demanded
                  who: {is: (allies - allies.is(diwata)).in-play.farthest, reads: the farthest non-diwata ally}
  influence:
    sort: trait
    note: pacified when one speaker has Channeled it 6 times
    modifiers:
      - {grants: audience, for: enemies.adjacent, if: it.has(speaker) or not enemies.in-play.has(speaker)}
    triggers: [{when: gained, of: swayed, if: self.stacks(swayed) >= 6, do: [defeat: self]}]
  purify:
    sort: trait
    note: pacified when every Defiler is Defeated
    triggers:
      - when: arrives
        do:
          - summon: {kind: &challengers [raider, sharpshooter, sentinel, witch, medium], to: squares.free}
          - inflict: {status: defiler, who: summoned}
      - when: defeated
        who: allies.has(defiler)
        away: yes
        if: {is: not surviving-allies.has(defiler), reads: it was the last}
        do: [defeat: self]
  geomancy:
    sort: trait
    note: pacified when a Ritual has been performed on all 5 sites
    modifiers: [{grants: ritual, for: enemies.on(summons.is(ritual-site))}]
    triggers:
      - when: arrives
        do:
          - repeat:
              times: 5
              do:
                - if: squares.free.beyond(6) - objects.ground
                  choose: {who: squares.free.beyond(6) - objects.ground, count: 1, random: yes}
                  else: [choose: {who: (squares.free - objects.ground).farthest}]
                - summon: {kind: ritual-site, to: targets}
            reads: summon 5 Ritual Sites on random free squares outside burst 6, or else as far off as can be
      - when: defeated
        who: summons.is(ritual-site)
        away: yes
        if: not summons.is(ritual-site).in-play
        do: [defeat: self]
  trial:
    sort: trait
    note: pacified when every Trial Champion is Defeated
    triggers:
      - when: arrives
        do:
          - summon: {kind: *challengers, count: "max(1, kadungganan.count - 1)", to: self.burst(4)}
            reads: >-
              summon a Raider, Sharpshooter, Sentinel, Witch or Medium in burst 4 for each Kadungganan after the first
              (at least 1)
          - inflict: {status: trial-champion, who: summoned}
      - when: defeated
        who: allies.has-from(trial-champion)
        away: yes
        if: {is: not surviving-allies.has-from(trial-champion), reads: it was the last}
        do: [defeat: self]
  something-else:
    sort: trait
    triggers: [{when: interacted, do: [ask: "Has the rite that pacifies {self} been completed?", defeat: self]}]

  boundary: {sort: trait, modifiers: [{difficult: around, for: enemies}]}
  life-furnace: {sort: trait, triggers: [{when: arrives, do: [gain: {status: regen, lasts: battle}]}]}
  vajra: {sort: trait, modifiers: [overwhelming]}
  untethered: {sort: trait, modifiers: [flying]}
  forestwalker: {sort: trait, modifiers: [grants: [floats, passes-terrain, ignores-chasms]]}
  giant-god: {sort: trait, triggers: [{when: arrives, if: self.size < 2, do: [become: {size: 2}]}]}
  royalty: {sort: trait, replaces: {shove: godly-shove}}
  isvara:
    sort: trait
    triggers:
      - {when: starts, who: allies.adjacent, do: [heal: {who: subject}]}
      - {when: ends, who: allies.adjacent, do: [heal: {who: subject}]}
  elemental-harmony:
    sort: trait
    triggers:
      - {when: strike-starts, do: [element, inflict: {status: vulnerability, who: enemies, lasts: this-strike}]}
  shrine:
    sort: trait
    modifiers: [{origins: summons.is(diwata-shrine)}]
    triggers: [{when: arrives, do: [summon: {kind: diwata-shrine, to: squares.free}]}]
  alignment-with-nihaya:
    sort: trait
    triggers:
      - when: suffering
        if: &own-element
          is: >-
            attack.fire and self.has(of-fire) or attack.water and self.has(of-water) or attack.air and
            self.has(of-air) or attack.metal and self.has(of-metal) or attack.earth and self.has(of-earth)
          reads: the attack is of your element
        do: [cancel, heal: {amount: hits, who: self}]
  geomantic-weapon: {sort: trait, modifiers: [{double-on: 9, if: *own-element}]}
  strange-physiology:
    sort: trait
    note: its Inflict Violence also inflicts the Bane that was picked for it
    triggers:
      - {when: acting, of: violence, do: [gain: strange-touch]}
      - {when: acted, of: violence, do: [remove: strange-touch]}
  godly-speed: {sort: trait, modifiers: [{grants: teleports, if: of(stride)}]}
  guardian-deity:
    sort: trait
    triggers: [{when: leaving, who: enemies.adjacent, do: [true-hits: {who: subject}]}]
  diamond-body:
    sort: trait
    modifiers: [{grants: unhurt-by-collisions, if: {is: subject != self, reads: someone collides with you}}]
    triggers: [{when: collides, by: self, do: [adjust: 1]}]
  indras-net: {name: "Indra's Net", sort: trait, replaces: {shove: godly-shove}}
  glory: {sort: trait, triggers: [{when: downed, who: fighters - self, by: self, do: [grant: {beats: 1}]}]}
  divine-wrath: {sort: trait, modifiers: [{brv: 1, fth: 1, pos: 1, res: 1, spd: 1, if: strike >= 4}]}
  gajaraja: {sort: trait, immune-to: [unbalance, juggle, stun], modifiers: [{elevation: 1}]}

  of-fire: {name: Fire as its element}
  of-water: {name: Water as its element}
  of-air: {name: Air as its element}
  of-metal: {name: Metal as its element}
  of-earth: {name: Earth as its element}
  strange-touch: {name: Strange Touch, most: 1, note: is Inflicting Violence}
  with-bleed: {name: Bleed, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: bleed]}]}
  with-daze: {name: Daze, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: daze]}]}
  with-eviscerate:
    {name: Eviscerate, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: eviscerate]}]}
  with-fray: {name: Fray, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: fray]}]}
  with-juggle: {name: Juggle, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: juggle]}]}
  with-provoke:
    {name: Provoke, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: provoke]}]}
  with-slow: {name: Slow, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: slow]}]}
  with-stop: {name: Stop, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: stop]}]}
  with-sunder: {name: Sunder, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: sunder]}]}
  with-stun: {name: Stun, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: stun]}]}
  with-unbalance:
    {name: Unbalance, triggers: [{when: struck, by: self, if: self.has(strange-touch), do: [inflict: unbalance]}]}

  hallowed: {sort: trait, modifiers: [immune, cannot-be-moved, {grants: cannot-target, incoming: yes, if: attack}]}
  offering-in-hand: {sort: counter, icon: interact, worth: 3}
  offerings-received: {sort: counter, icon: interact, harmful: yes, worth: 3}
  demanded: {name: Demanded in Sacrifice, sort: counter, most: 1, per-giver: yes, icon: flag}
  audience: {name: the chance to Channel, actions: [channel]}
  speaker: {sort: counter, most: 1, icon: medium}
  swayed: {name: Influence, sort: counter, icon: medium, harmful: yes}
  defiler: {sort: counter, most: 1, icon: flag}
  ritual: {name: the chance to Perform a Ritual, actions: [perform-ritual]}
  trial-champion: {sort: counter, most: 1, icon: flag}
