style: sentinel
origin: pale-king
templates: [pale-king]
rank: brave
ranked: yes
size: 2
abilities: {hp: [14, 16, 18], brv: [3, 4, 5], fth: [4, 5, 6], pos: [5, 6, 7], res: [5, 6, 7], spd: 6}
look: {body: broad, dress: plate, headwear: great-helm, weapon: flame-sword, shield: heater, back: cape, mount: horse,
  coat: "#c9c2e6", skin: "#ece4e6", hair-colour: "#e8ecf4", cloth: "#8e1428", accent: "#26202e", eyes: "#e02038"}
traits:
  astral-steed:
    modifiers:
      - {dangerous: around, for: enemies}
      - {protection: 1, grants: [ignores-dangerous, ignores-difficult]}
violences:
  astral-saber:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {blast: 3}}
actions:
  burning-star-shield:
    do: [grant: {block: 3}, gain: star-shield]
  horrid-visages:
    do:
      - inflict: {status: provoke, target: {fighter: 1, range: 3}}
      - {if: target.has(provoke), inflict: horrified}
  smite:
    do:
      - attack:
          reach: melee
          element: fire
          ability: both
          target: {any: 1}
          modifiers: [{grants: overwhelming, if: target.has(provoke)}]
  damascene:
    beats: 3
    do:
      - inflict: {status: starblade, who: enemies}
      - gain: starblades-aloft
conditions:
  star-shield:
    name: Burning Star Shield
    sort: token
    most: 1
    icon: block
    triggers: [{when: hurt, if: self.block = 0, do: [remove, true-hits: {who: enemies}]}]
  horrified: {sort: token, most: 1, harmful: yes, icon: slow, worth: 0.5, part-of: provoke, modifiers: [{grants: slow}]}
  starblade: {sort: token, harmful: yes, icon: melee, worth: 0.6, note: a blade hangs overhead for the Hidalgo to drop}
  starblades-aloft:
    most: 1
    triggers:
      - when: acted
        who: fighters
        if: enemies.has(starblade)
        may: yes
        do:
          - true-hits: {target: {enemy: chosen, range: battlefield, where: it.has(starblade)}}
          - remove: {status: starblade, stacks: 1, who: targets}
gambits:
  die: 10
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence, burning-star-shield]
    7-9: [horrid-visages, stride, smite]
    10: [damascene]
