style: medium
origin: baikhan
templates: [baikhan]
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [4, 5, 6], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look: {body: slight, head: bamboofolk-elder, hair: topknot, dress: robe, weapon: censer, shield: flask, back: smoke,
       hair-colour: "#e4e0e8", skin: "#d9ac80", cloth: "#d0341f", accent: "#23202b", trim: "#f0c850"}
traits:
  qi:
    actions: [transmute-qi]
    modifiers:
      - grants: in-balance
        for: allies
        if: {is: self.stacks(red-qi) = self.stacks(blue-qi), reads: your Red Qi and Blue Qi are equal}
    triggers:
      - {when: starts, do: [gain: red-qi]}
      - {when: acted, of: baikhan/ignite, do: [gain: red-qi]}
      - {when: healed, do: [gain: blue-qi]}
violences:
  close-open-fist:
    do:
      - if: not self.has(open-palm)
        do:
          - attack: {reach: melee, element: earth, ability: faith, target: {any: 1, range: 3}}
          - gain: open-palm
        else:
          - attack: {reach: melee, element: water, ability: faith, target: {any: 1, range: 3}}
          - push: 3
          - remove: open-palm
actions:
  transmute-qi:
    do:
      - spend: {status: red-qi, most: any}
      - gain: {status: blue-qi, stacks: spent}
      # It is for coming into Balance. The action is weighed with all Red Qi spent, and then the amount.
      - worth: either(allies and self.stacks(red-qi) > self.stacks(blue-qi), 1, -9)
      - worth: either(self.stacks(red-qi) - spent = self.stacks(blue-qi) + spent, 9, 0)
  shared-breath:
    beats: 3
    needs: self.has(blue-qi)
    do:
      - each:
          of: allies.within(3)
          do: [spend: {status: blue-qi, least: 0, most: any}, inflict: {status: blue-qi, stacks: spent}]
  external-heaven:
    do:
      - heal: {amount: it.stacks(blue-qi), target: {ally: 1, range: sight, where: it.has(blue-qi)}}
      - remove: {status: blue-qi, who: targets}
  thunder-fang:
    beats: 2
    needs: allies.within(3)
    do:
      - spend: {status: red-qi, most: any}
      - inflict: {status: extra-tooth, stacks: spent, target: {ally: 1, burst: 3}}
  trigram:
    beats: 3
    do:
      - if: enemies.within(2) and self.has(red-qi)
        do: [spend: {status: red-qi, least: 0, most: any}, hits: {count: spent, who: enemies.within(2)}]
      - if: allies.within(2) and self.has(blue-qi)
        do: [spend: {status: blue-qi, least: 0, most: any}, heal: {amount: spent, who: allies.within(2)}]
conditions:
  red-qi: {sort: counter, icon: fire, worth: 0.4, note: the Alchemist spends it to harm and to sharpen attacks}
  blue-qi: {sort: counter, icon: water, worth: 1.2, note: the Alchemist spends it to heal}
  in-balance: {name: In Balance, sort: token, icon: medium, modifiers: [{brv: 1, fth: 1, pos: 1, res: 1, spd: 1}]}
  open-palm: {sort: counter, most: 1, icon: shove, worth: 0, note: the next Close Open Fist is water and pushes}
gambits:
  die: 6
  rows:
    1: [shared-breath]
    2-3: [stride, inflict-violence, external-heaven]
    4-5: [stride, thunder-fang]
    6: [trigram]
