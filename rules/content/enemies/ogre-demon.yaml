style: sentinel
origin: demon
templates: [demon]
size: 2
abilities: {hp: [10, 12, 14], brv: [5, 6, 7], fth: [3, 4, 5], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 4]}
look: {body: giant, head: ogre, hair: wild, dress: pelt, weapon: maul, shield: bell, coat: "#d88a30", skin: "#b82a2a",
       cloth: "#241a24", accent: "#e07a20", glow: "#ffb030"}
traits:
  brute:
    triggers:
      - {when: defeated, who: fighters.is(demon) - self, if: not subject.has(demon/merged), do: [heal: {who: self}]}
      - {when: gained, of: demon/fester, do: [grant: {block: 1}]}
violences:
  heaven-pillar:
    do:
      - attack: {reach: area, element: earth, ability: bravery, target: {line: 3}}
actions:
  go-wild:
    needs: fighters.adjacent or self.has(demon/violent-devil-god)
    do:
      - roll: 4
      - hits: {target: {fighter: roll}}
  brute-stance:
    do: [gain: brutish]
  lift:
    do:
      - inflict: {status: juggle, target: {enemy: all, blast: 3}}
  down-to-narka:
    do:
      - attack:
          reach: area
          element: fire
          ability: bravery
          target: {enemy: all, burst: 3}
          modifiers: [{hits: 2, if: target.has(juggle)}]
      - {if: target.has(juggle), do: [remove: {status: juggle, who: target}, inflict: stun]}
conditions:
  brutish:
    name: Brute Stance
    sort: stance
    lasts: next-end
    modifiers: [stability]
    triggers: [{when: attack-ends, do: [gain: charge]}]
  charge:
    sort: counter
    icon: melee
    triggers: [{when: attacking, may: yes, do: [spend: {most: any}, modify: {modifiers: [{hits: spent}]}]}]
gambits:
  die: 10
  rows:
    1-3: [stride, leap, inflict-violence]
    4-6: [stride, inflict-violence, go-wild]
    7-9: [stride, brute-stance, inflict-violence]
    10: [rush-2, lift, down-to-narka]
