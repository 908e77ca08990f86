traits:
  grudge:
    modifiers: [conditioned-to-earth]
    triggers:
      - when: falling
        if: not attack.fire
        do: [cancel, gain: pile-of-grudges]
actions:
  exorcise:
    worth: 5
    do:
      - choose: {who: enemies.has(pile-of-grudges).close.seen, count: 1}
      - remove: {status: pile-of-grudges, who: targets}
      - defeat: targets
conditions:
  pile-of-grudges:
    sort: token
    most: 1
    harmful: yes
    icon: skull
    look: {body: bones, picture: ""}
    mutes: [trait]
    modifiers:
      - {grants: [passable, immune, cannot-act, cannot-be-moved, cannot-move]}
      - {grants: cannot-target, incoming: yes}
      - {grants: exorcist, for: enemies.close}
    triggers:
      - {when: falling, do: [cancel]}
      - {when: healing, do: [cancel]}
      - when: starts
        order: -3
        do:
          - roll: 8
          - if: roll >= 5
            do: [remove, set-hp: {to: 2, who: self}]
            else: [end: fulmination]
  exorcist: {name: the chance to Exorcise it, actions: [exorcise]}
