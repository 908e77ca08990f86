style: raider
origin: akai
templates: [akai]
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 6, 8]}
look: {body: slight, head: bamboofolk-veiled, dress: wrap-jacket, headwear: turban, weapon: oar, shield: dagger,
  back: cape, skin: "#b88050", cloth: "#5a2a86", accent: "#1f9a78", glow: "#cfe0ff"}
traits:
  hide-and-seek:
    triggers: [{when: gained, of: akai/striving, do: [teleport: 2, gain: phantasm]}]
violences:
  knifesmoke:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
      - gain: {status: stealth, stacks: 2}
actions:
  shadeswap:
    do:
      - swap: {target: {ally: 1, range: battlefield, where: it.is(akai)}}
  shadowstrike:
    do:
      - attack:
          reach: melee
          element: earth
          ability: bravery
          target: {any: 1}
          modifiers: [{grants: skewering, if: self.has(stealth)}]
  prelude-to-violence:
    beats: 2
    do:
      - choose: {target: {fighter: 1, range: 4}}
      - teleport: {to: targets.around}
      - hits: {who: targets.adjacent}
      - inflict: {status: eviscerate, stacks: 2, who: targets.adjacent}
  smoke-bomb:
    beats: 2
    worth: 1
    do:
      - terrain: {add: hazy, who: self.burst(2)}
  hazestep:
    needs: terrain(hazy)
    do:
      - teleport: {to: terrain(hazy)}
      - {if: self.in(hazy), gain: {status: stealth, stacks: 2}}
conditions:
  phantasm:
    sort: token
    note: nobody else can heal you or give you a condition, Block or Defends, and you can give no condition to others
    most: 1
    lasts: next-start
    icon: stealth
    worth: 2
    modifiers:
      - {grants: [immune, elusive, harmless, passes-enemies, cannot-be-moved]}
      - {hp-floor: {is: self.hp, reads: your present HP}, immunity: yes}
      - {grants: cannot-target, incoming: yes}
      - grants: cannot-target
    triggers:
      - {when: gaining, if: other != self, do: [cancel], reads: ""}
      - {when: healing, if: other != self, do: [cancel], reads: ""}
      - {when: granting, if: other != self, do: [cancel], reads: ""}
      - {when: gaining, by: self, if: subject != self, do: [cancel], reads: ""}
gambits:
  die: 8
  rows:
    1-2: [stride, stride, inflict-violence]
    3-4: [shadeswap, shadowstrike]
    5-6: [stride, prelude-to-violence]
    7-8: [smoke-bomb, hazestep]
