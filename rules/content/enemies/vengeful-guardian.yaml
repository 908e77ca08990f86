style: sentinel
origin: apumbukid
templates: [apumbukid]
rank: chief
abilities: {hp: 5, brv: [4, 5, 6], fth: [4, 5, 6], pos: [4, 5, 6], res: [4, 5, 6], spd: [5, 6, 7]}
look: {body: four-armed, head: diwata, hair: wild, dress: regalia, headwear: antlers, weapon: vajra, shield: flame,
  back: royal-cape, skin: "#a96e44", cloth: "#4c6b2a", accent: "#b8302c", glow: "#d8f060"}
traits:
  wrathful-god:
    modifiers: [{attack-teeth: 1, if: self.staggered}]
  vengeance:
    modifiers: [{grants: overwhelming, if: target.has(bane)}]
  immortality:
    modifiers: [{grants: regen, if: not self.has(poise-broken)}]
  wrathful-form:
    triggers:
      - {when: staggered, if: self.phase = 1, do: [become: {phase: 2, look: {head: birdfolk, back: flame-halo}}]}
      - when: strike-starts
        if: strike >= 6
        do: [use: {action: fulfill-duty, waits: yes}]
violences:
  wrathful-palm:
    do:
      - attack: {reach: melee, element: fire, ability: faith, target: {any: 1}}
      - push: 3
      - repeat:
          times: 2
          do:
            - {if: not collided, stop: }
            - teleport: {to: collided.around}
            - attack: {reach: melee, element: fire, ability: faith, who: collided.adjacent}
            - push: 3
actions:
  wrathful-meditation:
    beats: 2
    do: [gain: gathered-wrath]
  stoke-flames:
    do:
      - inflict: {status: provoke, stacks: 2, who: enemies.nearest}
  vengeant-rumination:
    beats: 2
    do:
      - gain: {status: brv+2, lasts: next-end}
      - inflict: {status: brv+2, who: allies.within(3)}
  deeper-rumination:
    name: Vengeant Rumination
    beats: 2
    do:
      - gain: {status: [brv+2, fth+2], lasts: next-end}
      - inflict: {status: [brv+2, fth+2], who: allies.within(3)}
  altar:
    worth: 1
    do:
      - rush: 1
      - {if: moved, summon: {kind: altar, to: vacated}}
  vengeance-stance:
    beats: 4
    do: [gain: vengeance-stance]
  greater-vajrapani-palm:
    beats: 3
    do:
      - attack: {reach: area, element: air, ability: both, target: {blast: 10}}
  fulfill-duty:
    beats: 4
    do: [gain: duty]
conditions:
  gathered-wrath:
    sort: token
    most: 1
    icon: melee
    worth: 1.2
    until: {when: attack-ends, of: melee}
    modifiers: [{attack-teeth: 2, if: attack.melee}]
  vengeance-stance:
    sort: stance
    lasts: this-strike
    worth: 2
    triggers: [{when: struck, if: guard-teeth(7), do: [hits: {count: guard-teeth(7), who: attacker}]}]
  duty:
    name: Duty Fulfilled
    sort: token
    most: 1
    icon: end
    worth: 20
    triggers:
      - when: strike-ends
        do: [say: The intruders are cast far from the guarded place, end: defeat]
summons:
  altar:
    role: object
    look: {body: idol, coat: "#6f8660", glow: "#d8f060"}
    traits:
      wrathful-gaze:
        triggers: [{when: starts, who: enemies.within(1), do: [inflict: {status: fray, who: subject}]}]
gambits:
  - name: Humanoid Form
    die: 6
    rows:
      1: [stride, teleport-1, wrathful-meditation]
      2-3: [stride, teleport-1, inflict-violence, stoke-flames]
      4-5: [stride, vengeant-rumination, altar]
      6: [vengeance-stance]
  - name: Wrathful Form
    die: 6
    rows:
      1: [stride, teleport-1, wrathful-meditation]
      2: [stride, teleport-1, inflict-violence, stoke-flames]
      3: [stride, deeper-rumination, altar]
      4: [vengeance-stance]
      5: [teleport-5, greater-vajrapani-palm]
      6: [fulfill-duty]
