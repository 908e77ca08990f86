role: object
solid: no
traits:
  snare:
    gist: A fighter who moves in uses up the vines, and has Stop until it spends 1 Beat to Tear Free
    modifiers: [cannot-be-moved]
    triggers:
      - when: enters
        who: fighters.on(self)
        moves: [stride, rush, forced]
        if: not of(aloft)
        do: [inflict: {status: entangled, who: subject}, defeat: self]
actions:
  tear-free:
    worth: 2
    do: [remove: entangled]
conditions:
  entangled: {sort: bane, lasts: battle, most: 1, icon: stop, worth: 1.5, modifiers: [stop], actions: [tear-free]}
