style: sentinel
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look:
  {body: broad, head: bamboofolk-fierce, hair: topknot, dress: monk, headwear: thorns, weapon: flame-sword,
   shield: skull, back: flame-halo, skin: "#8a7a80", cloth: "#3a2030", accent: "#e0582a", glow: "#ff7a2a",
   ink: "#f0e0d0"}
traits:
  burning-hatred:
    modifiers: [{grants: provoke, for: enemies.has(fray), if: "not it.has-from(provoke, fighters - self)"}]
violences:
  makaobus-blade:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {path: 2}}
      - inflict: fray
actions:
  conflagrate:
    do:
      - inflict: {status: fray, who: enemies.within(2)}
  cleansing-flame-of-makaobus:
    beats: 2
    do:
      - attack:
          reach: area
          element: fire
          ability: bravery
          target: {enemy: all, blast: 3}
          modifiers: [attack-teeth: target.conditions(bane)]
      - inflict: fray
  makaobus-buda-inferno:
    name: Makaobus-Buda Inferno
    beats: 3
    do:
      - attack: {reach: area, element: fire, ability: both, target: {enemy: all, burst: 5}}
      - each: {of: targets, do: [pull: 3, {if: self.among(struck), inflict: fray}]}
gambits:
  die: 10
  rows:
    1-3: [stride, inflict-violence, ironclad/opportunity]
    4-6: [stride, inflict-violence, conflagrate]
    7-9: [stride, cleansing-flame-of-makaobus]
    10: [makaobus-buda-inferno]
