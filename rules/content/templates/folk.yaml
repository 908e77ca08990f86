picks:
  morale: {of: [morale, unbreakable]}
traits:
  conviction:
    triggers:
      - when: interacted
        who: self
        by: enemies
        if: {is: not self.has(unbreakable), reads: your Morale is not Unbreakable}
        reads: >-
          the table says whether its appeal to your Conviction works. If so, you surrender; a Chief is only Swayed, the
          first time
        do:
          - ask: "Does {target}'s appeal to Conviction make {self} think again about this fight?"
          - if: self.is(chief) and not self.has(swayed)
            gain: swayed
            else: [defeat: {who: self, saying: surrenders}]
conditions:
  morale:
    sort: trait
    triggers:
      - when: strike-starts
        if:
          is: >-
            fallen and count(surviving-enemies.is(kadungganan)) >= 2 * count((self + surviving-allies).is(npc)) and
            (self.has(swayed) or not self.is(chief))
          reads: >-
            your side has lost someone and the Kadungganan outnumber it at least 2 to one (a Chief must also be Swayed)
        do: [{defeat: {who: self, saying: is outnumbered two to one and surrenders}, reads: surrender}]
  unbreakable: {name: Unbreakable Morale, sort: trait, note: fights to the death and never surrenders}
  swayed: {sort: token, most: 1, harmful: yes, icon: flag, note: this Chief can now lose heart like any other Folk}
