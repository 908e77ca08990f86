style: sentinel
origin: apumbukid
templates: [apumbukid]
abilities: {hp: [8, 10, 12], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look: {body: broad, hair: bob, dress: barkcloth, headwear: hornbill-crest, weapon: club, shield: pronged,
  back: rain-cape, skin: "#a96e44", cloth: "#4c6b2a", accent: "#b8302c", glow: "#d8f060"}
traits:
  fortress:
    modifiers: [{defend-on: 5, if: attack.melee}]
violences:
  bash:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
      - push: teeth(6)
actions:
  stampede:
    beats: 2
    do:
      - rush: {squares: 6, straight: yes, with: passes-enemies, through: [hits: {who: target.among(enemies)}]}
  trample:
    name: Rush 3
    do: [rush: {squares: 3, with: floats}]
  plant-shield:
    do: [summon: planted-shield]
  shield-whirlwind:
    name: Shield Whirlwind!
    beats: 2
    do:
      - attack: {reach: area, element: air, ability: both, target: {enemy: all, burst: 2}}
      - summon: {kind: planted-shield, to: self.burst(2)}
summons:
  planted-shield:
    role: object
    height: sheer
    art: planted-shield
    traits:
      rebound:
        modifiers: [gives-cover]
        triggers:
          - {when: collides, by: self, do: [push: {squares: 1, who: {is: subject.among(fighters), reads: the fighter}}]}
gambits:
  die: 10
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, stampede]
    7-9: [trample, inflict-violence, plant-shield]
    10: [stride, shield-whirlwind]
