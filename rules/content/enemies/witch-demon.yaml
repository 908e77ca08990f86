style: witch
origin: demon
templates: [demon]
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [4, 5, 6], res: [3, 4, 5], spd: [4, 5, 6]}
look: {body: hoofed, head: demon, hair: long, dress: mantle, weapon: orb, shield: book, back: bat-wings,
       skin: "#b82a2a", cloth: "#241a24", accent: "#e07a20", glow: "#ffb030"}
traits:
  pact:
    triggers:
      - {when: hurt, who: fighters - self, by: self, do: [inflict: {status: pact-bound, who: subject}]}
      - {when: gained, of: demon/fester, do: [hits: {who: fighters.has(pact-bound)}]}
      - when: starts
        who: fighters
        if: fighters.has-from(pact-bound)
        may: yes
        do: &call-in
          - remove: {status: pact-bound, target: {fighter: 1, range: battlefield, where: it.has-from(pact-bound)}}
          - {by: targets, use: {action: inflict-violence, chosen-by: leader}}
      - {when: acted, who: fighters, if: fighters.has-from(pact-bound), may: yes, do: *call-in}
violences:
  sulfur:
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {burst: 1, range: 5}}
actions:
  blood-bond:
    worth: 1
    needs: count((fighters - self).in-range(5)) >= 2
    do:
      - choose: {target: {fighter: 1, range: 5, where: not it.has(blood-rope)}, as: first-victim}
      - {if: not targets, stop: }
      - choose:
          target:
            fighter: 1
            range: 5
            where:
              is: it.within(5, first-victim) and it != first-victim and not it.has(blood-rope)
              reads: it is without Blood Rope and within 5 of the first
      - {if: not targets, stop: }
      - inflict: {status: blood-rope, source: first-victim}
        reads: tie them with Blood Rope, each counting as the giver of the other's
      - inflict: {status: blood-rope, who: first-victim, source: targets}
        reads: ""
  cut-the-rope:
    worth: 0.5
    do:
      - remove: {status: blood-rope, who: self + source}
  enrage:
    beats: 2
    do:
      - inflict: {status: sunder, stacks: 2, target: {fighter: 1, range: 3}}
      - inflict: next-overwhelming
  witch-pact:
    beats: 2
    do:
      - choose: {target: {fighter: 1, burst: 4}}
      - {by: targets, use: {action: inflict-violence, chosen-by: leader}}
conditions:
  pact-bound:
    name: Pact
    sort: token
    most: 1
    per-giver: yes
    harmful: yes
    worth: 0.5
    icon: witch
    lasts: source-next-start
    note: the Witch Demon can call it in to make the bearer Inflict Violence
  blood-rope:
    sort: token
    most: 1
    harmful: yes
    icon: bleed
    actions: [cut-the-rope]
    modifiers: [{leashed-to: source}]
    until: [{when: defeated, who: source}, {when: lost, of: blood-rope, who: source}]
gambits:
  die: 12
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence, blood-bond]
    7-9: [teleport-4, enrage]
    10-12: [teleport-5, witch-pact]
