name: Consumables
actions:
  healing-concoction:
    do: [heal: {amount: 2, target: {friend: 1}}]
  spiced-coconut-milk:
    do: [gain: {status: fire-conditioning, stacks: 2}]
  hot-ginger-tea:
    do: [gain: {status: water-conditioning, stacks: 2}]
  bluepea-drug:
    do: [gain: {status: metal-conditioning, stacks: 2}]
  calming-safflower-drink:
    do: [gain: {status: air-conditioning, stacks: 2}]
  heavenly-cloud-tea:
    do: [gain: {status: earth-conditioning, stacks: 2}]
  sugapa:
    do: [gain: sugapa-rush]
  clearsight-herbs:
    do: [gain: clearsight]
  naga-tooth:
    do: [gain: water-edge]
  fireflower:
    do: [gain: fire-edge]
  iron-hibiscus-petal:
    do: [gain: metal-edge]
  calcified-lightning:
    do: [gain: air-edge]
  clump-of-scorched-earth:
    name: Clump of Scorched Earth
    do: [gain: earth-edge]
  mending-drug:
    do: [remove: {status: status, pick: 1}]
  rooster-mentala:
    do: [inflict: {status: fire-vulnerability, stacks: 2, target: &near {fighter: 1, range: 2}}]
  naga-mentala:
    do: [inflict: {status: water-vulnerability, stacks: 2, target: *near}]
  turtle-mentala:
    do: [inflict: {status: metal-vulnerability, stacks: 2, target: *near}]
  hornbill-mentala:
    do: [inflict: {status: air-vulnerability, stacks: 2, target: *near}]
  crocodile-mentala:
    do: [inflict: {status: earth-vulnerability, stacks: 2, target: *near}]
  geomantic-moondrop:
    beats: 2
    carried: 1
    do: [gain: next-overwhelming]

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
    until: attack-ends
    triggers:
      - {when: attacking, order: -5, do: [element: water]}
      - {when: gained, of: [fire-edge, metal-edge, air-edge, earth-edge], do: [remove]}
  fire-edge:
    sort: token
    most: 1
    icon: fire
    worth: 0.2
    until: attack-ends
    triggers:
      - {when: attacking, order: -5, do: [element: fire]}
      - {when: gained, of: [water-edge, metal-edge, air-edge, earth-edge], do: [remove]}
  metal-edge:
    sort: token
    most: 1
    icon: metal
    worth: 0.2
    until: attack-ends
    triggers:
      - {when: attacking, order: -5, do: [element: metal]}
      - {when: gained, of: [water-edge, fire-edge, air-edge, earth-edge], do: [remove]}
  air-edge:
    sort: token
    most: 1
    icon: air
    worth: 0.2
    until: attack-ends
    triggers:
      - {when: attacking, order: -5, do: [element: air]}
      - {when: gained, of: [water-edge, fire-edge, metal-edge, earth-edge], do: [remove]}
  earth-edge:
    sort: token
    most: 1
    icon: earth
    worth: 0.2
    until: attack-ends
    triggers:
      - {when: attacking, order: -5, do: [element: earth]}
      - {when: gained, of: [water-edge, fire-edge, metal-edge, air-edge], do: [remove]}
