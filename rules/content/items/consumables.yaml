name: Consumables
# Each is gone once used, so a `worth` keeps the autopilot's hands off it until it would tell.
actions:
  healing-concoction:
    do: [heal: {amount: 2, target: {friend: 1}}]
  spiced-coconut-milk:
    do:
      - gain: {status: fire-conditioning, stacks: 2}
      - worth: either(enemies.within(2).wields(fire) and not self.is-granted(conditioned-to-fire), 2, -9)
  hot-ginger-tea:
    do:
      - gain: {status: water-conditioning, stacks: 2}
      - worth: either(enemies.within(2).wields(water) and not self.is-granted(conditioned-to-water), 2, -9)
  bluepea-drug:
    do:
      - gain: {status: metal-conditioning, stacks: 2}
      - worth: either(enemies.within(2).wields(metal) and not self.is-granted(conditioned-to-metal), 2, -9)
  calming-safflower-drink:
    do:
      - gain: {status: air-conditioning, stacks: 2}
      - worth: either(enemies.within(2).wields(air) and not self.is-granted(conditioned-to-air), 2, -9)
  heavenly-cloud-tea:
    do:
      - gain: {status: earth-conditioning, stacks: 2}
      - worth: either(enemies.within(2).wields(earth) and not self.is-granted(conditioned-to-earth), 2, -9)
  sugapa:
    do:
      - gain: sugapa-rush
      - worth: either(enemies.adjacent.where(it.pos >= 3) and self.beats >= 2 and not self.has(sugapa-rush), 2, -9)
  clearsight-herbs:
    do:
      - gain: clearsight
      - worth: either(self.is(sharpshooter) and enemies.nearest.beside(cover) and not self.has(clearsight), 2, -9)
  naga-tooth:
    do:
      - gain: water-edge
      - worth: >-
          either(enemies.nearest.within(4).is-granted(vulnerable-to-water)
          and not self.wields(water) and not self.has(water-edge), 2, -9)
  fireflower:
    do:
      - gain: fire-edge
      - worth: >-
          either(enemies.nearest.within(4).is-granted(vulnerable-to-fire)
          and not self.wields(fire) and not self.has(fire-edge), 2, -9)
  iron-hibiscus-petal:
    do:
      - gain: metal-edge
      - worth: >-
          either(enemies.nearest.within(4).is-granted(vulnerable-to-metal)
          and not self.wields(metal) and not self.has(metal-edge), 2, -9)
  calcified-lightning:
    do:
      - gain: air-edge
      - worth: >-
          either(enemies.nearest.within(4).is-granted(vulnerable-to-air)
          and not self.wields(air) and not self.has(air-edge), 2, -9)
  clump-of-scorched-earth:
    name: Clump of Scorched Earth
    do:
      - gain: earth-edge
      - worth: >-
          either(enemies.nearest.within(4).is-granted(vulnerable-to-earth)
          and not self.wields(earth) and not self.has(earth-edge), 2, -9)
  mending-drug:
    do: [remove: {status: status, pick: 1}]
  rooster-mentala:
    do:
      - inflict: {status: fire-vulnerability, stacks: 2, target: &near {fighter: 1, range: 2}}
      - worth: >-
          either(friends.wields(fire) and target.among(enemies) and not target.is-granted(vulnerable-to-fire), 2, -9)
  naga-mentala:
    do:
      - inflict: {status: water-vulnerability, stacks: 2, target: *near}
      - worth: >-
          either(friends.wields(water) and target.among(enemies) and not target.is-granted(vulnerable-to-water), 2, -9)
  turtle-mentala:
    do:
      - inflict: {status: metal-vulnerability, stacks: 2, target: *near}
      - worth: >-
          either(friends.wields(metal) and target.among(enemies) and not target.is-granted(vulnerable-to-metal), 2, -9)
  hornbill-mentala:
    do:
      - inflict: {status: air-vulnerability, stacks: 2, target: *near}
      - worth: >-
          either(friends.wields(air) and target.among(enemies) and not target.is-granted(vulnerable-to-air), 2, -9)
  crocodile-mentala:
    do:
      - inflict: {status: earth-vulnerability, stacks: 2, target: *near}
      - worth: >-
          either(friends.wields(earth) and target.among(enemies) and not target.is-granted(vulnerable-to-earth), 2, -9)
  geomantic-moondrop:
    beats: 2
    carried: 1
    do:
      - gain: next-overwhelming
      - worth: either(enemies.adjacent.where(it.hp >= 5) and not self.has(next-overwhelming), 5, -9)

conditions:
  sugapa-rush:
    name: Sugapa
    sort: token
    most: 1
    icon: melee
    worth: 0.7
    until: {when: attack-ends, of: melee}
    modifiers: [{grants: skewering, if: attack.melee}]
  clearsight:
    sort: token
    most: 1
    icon: ranged
    worth: 0.3
    until: {when: attack-ends, of: ranged}
    modifiers: [{grants: ignores-cover, if: attack.ranged}]
  water-edge:
    sort: token
    most: 1
    icon: water
    worth: 0.2
    until: &next-attack-or-edge
      - attack-ends
      - {when: gaining, of: [water-edge, fire-edge, metal-edge, air-edge, earth-edge]}
    triggers: [{when: attacking, order: -5, do: [element: water]}]
  fire-edge:
    sort: token
    most: 1
    icon: fire
    worth: 0.2
    until: *next-attack-or-edge
    triggers: [{when: attacking, order: -5, do: [element: fire]}]
  metal-edge:
    sort: token
    most: 1
    icon: metal
    worth: 0.2
    until: *next-attack-or-edge
    triggers: [{when: attacking, order: -5, do: [element: metal]}]
  air-edge:
    sort: token
    most: 1
    icon: air
    worth: 0.2
    until: *next-attack-or-edge
    triggers: [{when: attacking, order: -5, do: [element: air]}]
  earth-edge:
    sort: token
    most: 1
    icon: earth
    worth: 0.2
    until: *next-attack-or-edge
    triggers: [{when: attacking, order: -5, do: [element: earth]}]
