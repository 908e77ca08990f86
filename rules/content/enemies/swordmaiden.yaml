style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
look:
  {body: slight, head: bamboofolk-calm, hair: long, dress: malong, headwear: gold-comb, weapon: kampilan,
   shield: buckler, back: scarf, skin: "#c99060", cloth: "#c42a55", accent: "#40304e"}
traits:
  swordsdance:
    triggers: [{when: after-attack, of: melee, do: [rush: 1, gain: {status: pos+1, lasts: next-end}]}]
violences:
  graceful-blade:
    do:
      - attack: {reach: melee, element: water, ability: bravery, target: {any: 2, burst: 1}}
actions:
  parry:
    do: [gain: parrying]
  sword-ambahan:
    beats: 2
    do:
      - attack: {reach: area, element: water, ability: both, target: {burst: 1}}
  sharpen:
    do: [gain: {status: brv+1, lasts: next-end}]
  sword-dance:
    beats: 3
    # The first Rush may only line her up for the next.
    worth: 1
    do:
      - repeat:
          times: 3
          do:
            - rush: {squares: 6, straight: yes, with: passes-enemies, through: [hits: {who: target.among(enemies)}]}
conditions:
  parrying:
    sort: token
    most: 1
    lasts: next-end
    icon: deflect
    triggers:
      - when: struck
        of: melee
        do: [inflict: {status: unbalance, stacks: spare-defends, who: attacker}]
gambits:
  die: 8
  rows:
    1-2: [stride, inflict-violence, parry]
    3-4: [stride, sword-ambahan]
    5-6: [sharpen, stride, inflict-violence]
    7-8: [sword-dance]
