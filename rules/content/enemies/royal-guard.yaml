style: sentinel
origin: virbanwa
templates: [virbanwa]
abilities: {hp: [7, 9, 11], brv: [4, 5, 6], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look: {body: broad, head: birdfolk, dress: plate, headwear: morion, weapon: greatsword, back: cape,
  skin: "#c08a5c", cloth: "#55505c", accent: "#a8202e", glow: "#ffd890"}
traits:
  knights-initiative:
    name: Knight's Initiative
    triggers:
      - when: targeted
        who:
          is: allies.is(virbanwa).linked + allies.within(2, allies.is(heneral).within(2))
          reads: ally In Line with you
        if: attacker != self
        may: yes
        do: [redirect: self]
violences:
  greatsword:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {line: 2}}
actions:
  defender-aura:
    beats: 2
    do: [gain: defender-stance]
  counter:
    do: [gain: counter-token]
  sunsplitter:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {line: 6}}
      - inflict: {status: provoke, stacks: 1 + teeth(8)}
conditions:
  defender-stance:
    sort: stance
    lasts: next-end
    modifiers: [{defends: 1}, {grants: cover, for: allies.adjacent}]
  counter-token:
    sort: token
    icon: counter
    triggers:
      - when: attacked
        if: attacker.among(enemies).within(2)
        may: yes
        do:
          - use: {action: inflict-violence, against: other}
          - {if: targets, remove: {stacks: 1}}
gambits:
  die: 10
  rows:
    1-3: [stride, defender-aura]
    4-6: [stride, inflict-violence, deflect]
    7-9: [stride, inflict-violence, counter]
    10: [stride, sunsplitter]
