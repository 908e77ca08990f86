# Fields that a mapmaker can lay. `icon` names the picture.
conditions:
  smoke:
    sort: field
    modifiers: [cover]
  tide:
    sort: field
    harmful: yes
    worth: 0.5
    modifiers: [{spd: -1, grants: vulnerable-to-air}]
  blessing:
    sort: field
    triggers: [{when: starts, do: [heal: {who: self}]}]
  thorns:
    sort: field
    harmful: yes
    triggers: [{when: enters, moves: [stride, rush, forced], limit: fulmination, do: [gain: bleed]}]
  miasma:
    sort: field
    harmful: yes
    triggers: [{when: ends, do: [gain: {status: eviscerate, stacks: 2}]}]
  embers:
    sort: field
    harmful: yes
    modifiers: [vulnerable-to-fire]
    triggers: [{when: ends, do: [true-hits: {who: self, element: fire}]}]
