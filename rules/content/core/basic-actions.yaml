actions:
  stride:
    do: [stride]
  inflict-violence:
    name: Inflict Violence
  leap:
    needs: not self.is-granted(cannot-move)
    do:
      - rush: {squares: self.spd / 2, straight: yes}
      - rush: {squares: 2, to: {is: self.burst(2).bare, reads: square in burst 2 with no terrain}}
        if: {is: moved and not self.bare, reads: you land on any terrain}
  shove:
    do:
      - push: {squares: 1, target: {any: 1}}
  deflect:
    do:
      - grant: {defends: 1}
      - end: fulmination
  surge:
    limit: battle
    do:
      - heal: {amount: self.max-hp / 4, who: self}
      - gain: surging
  raise:
    do:
      - heal: {amount: 1, target: {ally: 1, where: it.critical}}
  make-vulnerable:
    do:
      - choose: {target: {fighter: 1}}
      - {if: not targets, stop: }
      - ask: "Does {target} owe {self} a Debt to spend?"
        reads: it must owe you a Debt, which you spend
      - by: targets
        either:
          Suffer Sunder: [gain: sunder]
          Take 2 Debt: [gain: {status: debt, stacks: 2, source: leader}]
  interact:
    do:
      - interact: {target: {any: 1}}

conditions:
  surging: {sort: modifier, lasts: next-start, icon: surge, modifiers: [{pos: 1, res: 1}]}
  debt: {sort: counter, harmful: yes, worth: 0.2, note: owed to whoever gave it once the battle is over}
