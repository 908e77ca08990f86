style: witch
origin: gatusan
templates: [gatusan]
abilities: {hp: [4, 5, 6], brv: [3, 4, 5], fth: [5, 6, 7], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 4, 5]}
look: {body: slight, hair: long, dress: robe, headwear: flowers, weapon: skull-staff, shield: flask, back: vines,
  skin: "#b5764a", cloth: "#d23420", accent: "#f0b83c", ink: "#2a1420", glow: "#ff8a3c"}
traits:
  familiar:
    modifiers: [{origins: summons.is(familiar)}]
    triggers:
      - {when: arrives, do: [summon: familiar]}
      - {when: starts, do: [rush: {squares: 1, who: summons.is(familiar)}]}
      - {when: defeated, do: [dispel: witch-mangrove, defeat: summons.is(familiar)]}
violences:
  spite-curse:
    do:
      - attack: {reach: ranged, element: earth, ability: faith, target: {any: 1, range: 4}}
      - inflict: [pos-1, res-1]
actions:
  domination:
    do:
      - slide: {squares: 1, target: {fighter: 1, range: 3}}
  unlash:
    do:
      - gain: {status: float, stacks: 2}
  rupturing-curse:
    do:
      - choose: {target: {fighter: 1, range: 3}}
      - element
      - inflict: vulnerability
  kindle:
    beats: 2
    do:
      - inflict: {status: fray, target: {enemy: all, burst: 2}}
      - terrain: {add: burning, who: area}
  summon-witch-mangrove:
    beats: 2
    do:
      - inflict: {status: stop, target: {enemy: all, burst: 2}}
      - field: {kind: witch-mangrove, who: area}
conditions:
  witch-mangrove:
    sort: field
    harmful: yes
    sustain: 1
    icon: thorns
    worth: 0.5
    triggers: [{when: starts, if: self.has(stop) and self.among(source.enemies), do: [true-hits: {who: self}]}]
summons:
  familiar:
    role: summon
    look: {body: wisp, glow: "#ff8a3c"}
gambits:
  die: 12
  rows:
    1-3: [stride, inflict-violence, domination]
    4-6: [unlash or stride, stride or inflict-violence, rupturing-curse]
    7-9: [domination, kindle]
    10-12: [teleport-2, summon-witch-mangrove]
