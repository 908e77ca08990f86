style: sharpshooter
origin: virbanwa
templates: [virbanwa]
abilities: {hp: [5, 6, 7], brv: [5, 7, 9], fth: [5, 7, 9], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look: {body: broad, head: dogfolk, dress: cuirass, headwear: morion, weapon: lantaka, back: banner,
  skin: "#c08a5c", cloth: "#55505c", accent: "#a8202e", glow: "#ffd890"}
traits:
  potent-cannon:
    triggers: [{when: struck, by: self, of: area, if: self.has(virbanwa/in-line), do: [inflict: stun]}]
violences:
  fire-cannon:
    name: Fire
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {line: 4}}
actions:
  overload-cannon:
    beats: 3
    do: [gain: overloaded]
  arcing-bomb:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {burst: 1, range: 4}}
      - elevate: {by: -1, who: area}
  vm-cannon:
    name: VM Cannon
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: faith, target: {blast: 5}}
      - push: 1
conditions:
  overloaded:
    sort: token
    most: 1
    icon: fire
    worth: 1.8
    triggers:
      - {when: acting, of: violence, do: [gain: next-overwhelming, remove]}
gambits:
  die: 6
  rows:
    1: [overload-cannon]
    2-3: [stride, leap, inflict-violence]
    4-5: [stride, arcing-bomb]
    6: [stride, vm-cannon]
