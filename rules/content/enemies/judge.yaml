style: medium
abilities: {hp: [5, 6, 7], brv: [3, 4, 5], fth: [3, 4, 5], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look:
  {body: broad, head: bamboofolk-elder, dress: vestments, headwear: turban, weapon: club, shield: scales,
   back: gong-halo, skin: "#a66a40", hair-colour: "#d8d2dc", cloth: "#3a2848", accent: "#c42a35"}
traits:
  karma:
    triggers:
      # Where the ally stood is noted before the attack's own pushes.
      - when: struck
        who: allies
        by: enemies
        if: subject.ground.within(2)
        do: [gain: {status: karma-due, source: attacker}]
      - when: attacked
        who: allies
        by: enemies
        if: self.has-from(karma-due, attacker)
        do: [remove: {status: karma-due, stacks: 1}, hits: {who: attacker}]
violences:
  imposition-gada:
    do:
      - attack: {reach: melee, element: metal, ability: faith, target: {any: 1, range: 3}}
      - inflict: spd-1
actions:
  law-of-siwa-batala-reality:
    name: Law of Siwa-Batala Reality
    beats: 3
    do: [teleport: {squares: 3, who: allies}]
  eradicate-maya:
    beats: 2
    do:
      - remove:
          status: [status, modifier, mark]
          pick: chosen
          target: {ally: 1, range: sight, where: it.has(status) or it.has(modifier) or it.has(mark)}
  place-altar:
    beats: 2
    do: [summon: altar]
  law-of-wisnu-hari-reality:
    name: Law of Wisnu-Hari Reality
    beats: 3
    do: [inflict: {status: judged, who: enemies}]
conditions:
  karma-due: {name: a debt of Karma, lasts: this-fulmination, worth: 0, note: has seen an ally in burst 2 attacked}
  judged:
    sort: mark
    lasts: battle
    most: 1
    worth: 1.5
    triggers:
      - when: attacking
        if: active = self
        do: [gain: {status: stop, source: source}, true-hits: {who: self}, remove]
summons:
  altar:
    role: object
    art: shrine
    traits:
      sanctuary:
        modifiers: [{lost-hits: 1, incoming: yes, for: allies.adjacent}]
gambits:
  die: 6
  rows:
    1: [law-of-siwa-batala-reality]
    2-3: [stride, eradicate-maya]
    4-5: [rush-3, place-altar]
    6: [law-of-wisnu-hari-reality]
