style: medium
abilities: {hp: [5, 6, 7], brv: [4, 5, 6], fth: [3, 4, 5], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look:
  {body: slight, head: birdfolk, dress: wrap-jacket, headwear: flowers, weapon: kudyapi, back: scarf, skin: "#e0a040",
   cloth: "#b8265a", accent: "#40304e"}
traits:
  tempo:
    triggers: [{when: starts, who: allies.within(2), do: [inflict: {status: spd+1, who: subject}]}]
violences:
  kudyapi:
    do:
      - attack: {reach: area, element: air, ability: faith, target: {blast: 3}}
      - rush: {squares: 1, who: allies.on(area)}
actions:
  quickening-ambahan:
    beats: 2
    do: [inflict: {status: spd+1, stacks: 2, who: allies.within(2)}]
  exalt:
    beats: 2
    do: [heal: {target: {ally: all, blast: 3}}]
  war-song:
    beats: 2
    do: [inflict: {status: aggressive-stance, who: allies.seen}]
  encore:
    beats: 3
    do:
      - inflict: {status: extra-tooth, target: {ally: 1, range: battlefield, where: it.is(npc) and not it.has(slow)}}
      - fulminate: target
conditions:
  unguarded: {lasts: this-fulmination, until: struck, most: 1, worth: 0, modifiers: [grants: [no-pos, no-res]]}
  aggressive-stance:
    sort: stance
    until: struck
    triggers:
      - when: targeted
        order: 1  # After whatever would turn the attack aside or onto another.
        may: yes
        do:
          - {gain: unguarded, reads: give up your POS and RES against it}
          - roll: {die: 10, count: "max(self.brv, self.fth)"}
          - hits: {count: dice(6) + dice(10), who: attacker}
          - {if: attacker.defeated, remove: [unguarded, aggressive-stance], reads: ""}
gambits:
  die: 6
  rows:
    1: [stride, quickening-ambahan]
    2-3: [stride, exalt]
    4-5: [stride, war-song]
    6: [encore]
