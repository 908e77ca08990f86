traits:
  poise:
    note: it protects you unless you have Poise Broken
    modifiers: [{grants: shuns-auras, if: &poised {is: not self.has(poise-broken), reads: ""}}]
    triggers:
      - when: gaining
        of: bane
        if: *poised
        do: [cancel, gain: poise-token]
      - when: being-forced
        if: *poised
        do: [cancel, gain: poise-token]
      - when: gained
        of: poise-token
        if: self.stacks(poise-token) >= 8
        do: [gain: poise-broken]
      - when: starts
        if: self.has(poise-token)
        do:
          - remove: {status: poise-token, stacks: 2}
          - {if: not self.has(poise-token), remove: poise-broken}

conditions:
  poise-token: {sort: counter, most: 8, harmful: yes, worth: 0.2, icon: stability, note: wears down a Chief's Poise}
  poise-broken:
    sort: token
    most: 1
    harmful: yes
    icon: sunder
    note: Banes and forced movement work until the last Poise Token is gone
    triggers: [{when: gaining, of: poise-token, do: [cancel]}]
