style: witch
origin: baikhan
templates: [baikhan]
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [4, 5, 6], res: [3, 4, 5], spd: [4, 5, 6]}
look: {head: bamboofolk-bearded, dress: vestments, headwear: scholar-cap, weapon: staff, shield: turtle-shell,
       skin: "#d9ac80", cloth: "#d0341f", accent: "#23202b", trim: "#f0c850"}
traits:
  geomancy:
    modifiers: [stability]
    triggers:
      - {when: gained, of: baikhan/ignited, by: self, do: [inflict: {status: stability, who: subject}]}
      - when: forced
        who: enemies
        by: self
        limit: {per: fulmination, each: yes}
        do: [true-hits: {who: subject}]
violences:
  entomb:
    do:
      - attack: {reach: area, element: earth, ability: faith, target: {burst: 1, range: 5}}
      - inflict: stop
actions:
  binding-talisman:
    do:
      - inflict: {status: binding, target: {fighter: 1, range: 5}}
  geomantle:
    beats: 2
    do:
      - hits: {target: {fighter: 1, range: 3}}
      - inflict: leaden
  wind-water-fist:
    name: Wind-Water Fist
    beats: 2
    do:
      - attack:
          reach: melee
          element: water
          ability: faith
          target: {line: 10}
          modifiers:
            - grants: overwhelming
              if:
                is: >-
                  target.has(stop) or target.has(slow) or target.has(binding) or target.has(leaden) or
                  target.has(spd-1) or target.has(spd-2) or target.has(spd-3) or target.has(spd-4)
                reads: the target has Stop, Slow, Binding, Leaden or a penalty to SPD
conditions:
  binding: {sort: bane, icon: stop, modifiers: [cannot-move, cannot-be-moved]}
  leaden: {sort: bane, icon: earth, worth: 0.4, modifiers: [no-diagonals]}
gambits:
  die: 12
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence, binding-talisman]
    7-9: [teleport-4, geomantle]
    10-12: [teleport-5, wind-water-fist]
