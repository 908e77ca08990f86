style: sharpshooter
origin: apumbukid
templates: [apumbukid]
abilities: {hp: [4, 5, 6], brv: [4, 6, 8], fth: [4, 6, 8], pos: [2, 3, 4], res: [3, 4, 5], spd: [3, 3, 4]}
look: {body: slight, head: hornbillfolk, dress: tapis, weapon: twin-fans, back: wings,
  skin: "#a96e44", cloth: "#4c6b2a", accent: "#b8302c", glow: "#d8f060"}
traits:
  whirlwind-aura:
    triggers: [{when: ends, who: fighters.adjacent - self, do: [slide: {squares: 1, who: subject}]}]
violences:
  flurry:
    do:
      - attack: {reach: ranged, element: air, ability: faith, target: {blast: 3, range: 3}}
actions:
  wind-infusion:
    do: [gain: infused]
  storm:
    beats: 2
    do:
      - attack: {reach: area, element: air, ability: faith, target: {enemy: all, burst: 2}}
      - slide: teeth(6)
  geyser:
    do:
      - inflict: {status: juggle, target: {fighter: 1, range: 6}}
  lightning-arc:
    do:
      - attack: {reach: ranged, element: air, ability: faith, target: {any: 1, range: 5}}
      - let: {name: first-target, be: targets}
        reads: ""
      # Chosen apart from the attack, whose Vantage and nearness are still the Windcaller's.
      - choose: {target: {any: 1, range: 2, from: struck-ground, where: it != first-target}}
      - attack: {reach: ranged, element: air, ability: faith}
  wind-rider:
    beats: 3
    do:
      - attack: {reach: area, element: air, ability: faith, target: {burst: 2}}
      - gain: wind-rider-stance
conditions:
  infused:
    name: Wind Infusion
    sort: token
    icon: air
    worth: 0.6
    until: {when: attack-ends, of: air}
    modifiers: [{attack-teeth: stacks, if: attack.air}]
  wind-rider-stance:
    sort: stance
    lasts: next-end
    worth: 1.5
    modifiers: [{grants: flying}, {attack-teeth: 1, if: attack.air}]
gambits:
  die: 6
  rows:
    1: [wind-infusion, fly-4, inflict-violence]
    2-3: [fly-4, storm]
    4-5: [stride, geyser, lightning-arc]
    6: [wind-rider]
