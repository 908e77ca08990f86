style: sentinel
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look:
  {head: dogfolk, dress: lamellar, weapon: twin-kris, back: bushy-tail, skin: "#8a6448", cloth: "#a82438",
   metal: "#5c586e"}
traits:
  ward:
    triggers:
      - when: arrives
        do: &adopt
          - inflict: {status: warded, target: {ally: 1, range: battlefield}}
          - gain: {status: on-watch, remember: {ward: target}}
violences:
  ravaging-knives:
    do:
      - attack:
          reach: melee
          element: metal
          ability: bravery
          target: {any: 1}
          modifiers: &ravage [{attack-teeth: self.brv, if: target.has(provoke)}]
actions:
  distract:
    do:
      - inflict: {status: provoke, stacks: 2, target: {fighter: 1}}
  dogged-drive:
    do: [gain: {status: spd+1, stacks: 2}]
  hamstring:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
      - inflict: stop
  mukundas-chariot:
    name: Mukunda's Chariot
    beats: 3
    do:
      - teleport: {to: enemies.around}
      - attack: {reach: melee, element: metal, ability: bravery, target: {enemy: all, burst: 2}, modifiers: *ravage}
      - inflict: {status: provoke, stacks: 1 + teeth(7)}
conditions:
  warded: {name: Ward, sort: token, most: 1, icon: protect}
  on-watch:
    name: Watch Over the Ward
    most: 1
    triggers:
      - {when: struck, who: ward, do: [gain: roused]}
      - when: attacked
        who: ward
        by: enemies
        if: not self.is-granted(cannot-act)
        do: [rush: 3, true-hits: {who: attacker.adjacent}]
      - {when: attacked, who: ward, order: 1, if: subject.defeated, do: *adopt, reads: ""}
      - when: defeated
        who: ward
        if: {is: not attack and not self.has(roused), reads: ""}
        do: *adopt
      - {when: starts, if: {is: not ward or ward.defeated, reads: you have no ward}, do: *adopt}
  roused:
    most: 1
    worth: 0
    lasts: this-fulmination
    until: [{when: after-attack, who: everything}]
    note: is about to answer an attack on the Ward
gambits:
  die: 10
  rows:
    1-3: [stride, inflict-violence, distract]
    4-6: [stride, inflict-violence, ironclad/opportunity]
    7-9: [dogged-drive, stride, hamstring]
    10: [mukundas-chariot]
