traits:
  enrage:
    triggers: [{when: staggered, do: [gain: enraged]}]
picks:
  nature:
    of: [venomous, serrated, sharpened-claw, truesight, predator, behemoth, unstoppable, avian]
conditions:
  enraged: {sort: token, most: 1, icon: raider, worth: 2, modifiers: [{brv: 1, fth: 1, spd: 1}]}
  venomous:
    name: Venomous or Blazing
    sort: trait
    triggers: [{when: struck, by: self, do: [inflict: {status: fray, stacks: 1 + teeth(8)}]}]
  serrated:
    sort: trait
    triggers:
      # True Hits in its own Fulmination are its Banes at work, and have no attacker.
      - when: hurt
        if:
          is: other.among(enemies) and not of(fall) and not (of(true) and self.among(active))
          reads: it is by an enemy (not counting falls, or True Hits in your own Fulmination)
        do:
          - inflict:
              status: bleed
              stacks: either(of(attack), min(hits, either(attack.has(overwhelming), amount / 2, amount)), amount)
              who: other
            reads: inflict a stack of Bleed on that enemy for each Hit
  sharpened-claw:
    sort: trait
    modifiers:
      - {hits: 1, if: attack.has(vantage) or attack.melee and target.flanked-by(self) and not attack.has(no-flanking)}
  truesight:
    sort: trait
    immune-to: [stun, daze]
    modifiers: [ignores-cover, ignores-screens]
  predator:
    sort: trait
    triggers: [{when: ends, if: self.travelled = 0, do: [gain: next-overwhelming]}]
  behemoth:
    sort: trait
    modifiers: [{grants: cannot-be-moved, if: {is: attacker.size < self.size, reads: it is by someone smaller}}]
    triggers: [{when: arrives, if: self.size < 2, do: [become: {size: 2}]}]
  unstoppable:
    sort: trait
    mutes: [fray, slow, stop, bleed, unbalance]
    modifiers:
      - brv: 1
        fth: 1
        spd: 1
        if: self.has(fray) or self.has(slow) or self.has(stop) or self.has(bleed) or self.has(unbalance)
  avian: {sort: trait, modifiers: [flying]}
