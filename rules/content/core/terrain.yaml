# What terrain does to whoever stands in it. The board itself sees to what each `note` says.
conditions:
  blocking: {sort: terrain, note: "stops sight and movement; where it has a height, it can be climbed and seen over"}
  hindering: {sort: terrain, note: stops movement but not sight}
  difficult: {sort: terrain, note: costs 1 more Speed to enter}
  dangerous: {sort: terrain, note: "1 True Hit on entering, once in a Fulmination"}
  slope: {sort: terrain, note: the climb onto it is free}
  cover: {sort: terrain, note: attacks that pass through it or into it have Dullness}
  chasm:
    sort: terrain
    note: "whoever enters has 35 chances in 100 of falling in: 6 True Hits, and out of play until its next Fulmination"
  flammable: {sort: terrain, note: a fire attack sets it burning}
  tall-grass:
    sort: terrain
    note: costs 1 more Speed to enter; a fire attack sets it burning
    modifiers: [{attack-teeth: -1, incoming: yes, if: attack.ranged}]
  burning:
    sort: terrain
    note: 1 True Hit on entering; air and water attacks put it out
    triggers: [{when: starts, order: -1, do: [true-hits: {who: self}]}]
  hazy:
    sort: terrain
    note: an air attack clears it
    modifiers: [{grants: cannot-target, incoming: yes, if: attack and not attacker.close}]
  water:
    sort: terrain
    note: costs 1 more Speed to enter; a water attack freezes it 45 times in 100
    modifiers: [{grants: [vulnerable-to-water, vulnerable-to-air, conditioned-to-fire]}]
  swimmable:
    name: Deep Water
    sort: terrain
    note: as water, and a swimmer changes depth for free
    modifiers: [{grants: [half-speed, vulnerable-to-water, vulnerable-to-air, conditioned-to-fire]}]
    actions: [dive]
  frozen:
    sort: terrain
    note: costs 1 more Speed to enter; a fire attack melts it away
    modifiers: [{hits: 1, incoming: yes, if: attack.fire}]

actions:
  dive:
    needs: {is: not self.has(diving), reads: you are at the surface}
    do: [gain: diving]
