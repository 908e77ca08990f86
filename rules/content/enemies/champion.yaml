style: sentinel
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look:
  {body: broad, head: bamboofolk-calm, hair: long, dress: cuirass, headwear: spired-helm, weapon: kris,
   shield: sun-disc, back: sun-halo, skin: "#b5764a", cloth: "#b52432", metal: "#d8a850", glow: "#ffd060"}
traits:
  burden:
    triggers: [{when: targeted, who: allies.within(2), if: attacker != self, may: yes, do: [redirect: self]}]
violences:
  blessed-kalis:
    do:
      - if: fighters.adjacent.has(bane)
        reads: make a melee fire Bravery attack on 1 adjacent target, or a Bravery+Faith one if that target has a Bane
        either:
          A target with a Bane:
            - attack: {reach: melee, element: fire, ability: both, target: {any: 1, where: it.has(bane)}}
          A target with no Bane:
            - attack: {reach: melee, element: fire, ability: bravery, target: {any: 1, where: not it.has(bane)}}
        else: [attack: {reach: melee, element: fire, ability: bravery, target: {any: 1}}]
actions:
  budhi-taming:
    beats: 2
    do: [grant: {block: 4}]
  imbue-sunlight:
    do:
      - inflict: {status: protect, stacks: 3, who: allies.within(2)}
  adlaws-glave:
    name: Adlaw's Glave
    do:
      - attack:
          reach: melee
          element: fire
          ability: faith
          target: {fighter: all, blast: 3}
          modifiers: [attack-teeth: self.fth]
  dakog-kalasag:
    beats: 3
    do: [gain: great-shield]
conditions:
  great-shield:
    name: Dakog Kalasag
    sort: token
    most: 1
    worth: 3
    icon: block
    until: [{when: struck, of: [melee, ranged]}]
    modifiers: [{grants: immune, if: attack.melee or attack.ranged}]
    triggers: [{when: targeted, of: [melee, ranged], if: not self.has(sunder), do: [cancel, remove]}]
gambits:
  die: 10
  rows:
    1-3: [stride, inflict-violence, guardian/stalwart]
    4-6: [stride, budhi-taming]
    7-9: [stride, imbue-sunlight, adlaws-glave]
    10: [dakog-kalasag]
