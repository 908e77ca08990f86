style: raider
origin: demon
rank: chief
templates: [demon]
abilities: {hp: 4, brv: [5, 7, 9], fth: [5, 7, 9], pos: [3, 4, 5], res: [3, 4, 5], spd: [3, 3, 4]}
look: {body: giant, head: asura, hair: flame, dress: regalia, headwear: crown, weapon: trident, shield: flame,
       back: royal-cape, skin: "#b82a2a", cloth: "#241a24", accent: "#e07a20", glow: "#ffb030"}
traits:
  antigod-pierces-life:
    modifiers: [passes-enemies, ignores-difficult]
    triggers:
      - when: passes
        moves: [stride, rush]
        if: other.among(enemies)
        limit: {per: fulmination, each: yes}
        do: [hits: {who: other}]
  wrath-greater-than-compassion:
    immune-to: [unbalance, juggle]
    modifiers: [no-penalties, {grants: ignores-block, if: attack.area}, {grants: skewering, if: not attack.area}]
  vanity:
    triggers: [{when: struck, by: self, if: teeth(10), do: [gain: smirk]}]
  greater-asura:
    modifiers:
      - {grants: no-combo-breaker, if: self.phase = 3}
      - {attack-teeth: "min(attack.earlier, 2)", if: self.phase = 3}
    triggers:
      - {when: staggered, if: self.phase = 1, do: [become: {phase: 2, look: {body: four-armed}}]}
      - when: downed
        if: self.phase < 3
        do:
          - set-hp: {to: self.max-hp / 2, who: self}
          - become: {phase: 3, size: 2, look: {body: four-armed, back: sword-halo}}
      - {when: rolled, if: self.phase >= 2 and low-teeth(1), do: [hits: {count: low-teeth(1), who: attacker}]}
violences:
  deathbound:
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {blast: 3, range: 4}}
actions:
  antigod-stance:
    beats: 2
    do:
      - {if: fighters.adjacent or self.has(demon/violent-devil-god), hits: {target: {fighter: 1}}}
      - gain: antigod
  battlefield-of-the-gods:
    beats: 2
    do: [weather: light-rain, gain: above-the-rain]
  kaliyuga:
    beats: 2
    do:
      - inflict: {status: slow, who: enemies.within(3)}
  asuri-astra:
    beats: 3
    do:
      - attack: {reach: area, element: fire, ability: both, target: {line: 10}}
      - inflict: asuri-mark
  nivatakawaca:
    name: Nivatakawaca Defeats the Devas and Punctures Bhavacakra
    beats: 4
    needs: strike >= 6
    worth: 20
    do:
      - gain: {status: summoning-the-trident, remember: {summoning-strike: strike}}
      - {if: not self.on(centre), teleport: {to: squares.free.nearest(centre)}}
conditions:
  smirk:
    sort: boon
    most: 1
    lasts: next-start
    icon: provoke
    bars: [fire-vulnerability, water-vulnerability, air-vulnerability, metal-vulnerability, earth-vulnerability]
    modifiers: [no-lost-teeth, no-vulnerability, {grants: no-doubles, incoming: yes}]
    triggers: [{when: gaining, of: poise-token, do: [cancel]}]
  antigod:
    name: Antigod Stance
    sort: stance
    lasts: next-end
    worth: 2
    triggers: [{when: targeted, if: attacker != self, may: yes, do: [remove, teleport: 3, use: inflict-violence]}]
  above-the-rain: {most: 1, modifiers: [{grants: ignores-weather, if: weather(light-rain)}]}
  asuri-mark: {sort: mark, modifiers: [{attack-teeth: 1, incoming: yes}]}
  summoning-the-trident:
    sort: token
    icon: enlightenment
    modifiers: [cannot-act]
    triggers:
      - {when: starts, do: [end: fulmination]}
      - when: strike-ends
        if: {is: strike > summoning-strike, reads: it is not the one in which this began}
        do:
          - say: >-
              The ground breaks and drops the Kadungganan into a hell. Each loses 1 Legend and all Honor, and the
              Festival of the Longest Night draws nearer.
          - record: {name: legend, of: whole-warband, be: it.legend - 1}
            reads: note those losses for later battles
          - record: {name: honor, of: whole-warband, be: 0}
            reads: ""
          - record: {name: longest-night, be: recorded(longest-night) + 1}
            reads: ""
          - end: defeat
gambits:
  - name: Lesser Asura
    die: 6
    rows:
      1-3: [stride, inflict-violence, shove, deflect]
      4-6: [antigod-stance, stride, inflict-violence]
  - name: Greater Asura
    die: 6
    rows:
      1: [battlefield-of-the-gods, kaliyuga]
      2-3: [antigod-stance, stride, inflict-violence]
      4-5: [stride, inflict-violence, shove, deflect]
      6: [stride, asuri-astra]
  - name: Six-Handed Asura
    die: 6
    barred: {6: strike < 6}
    rows:
      1: [battlefield-of-the-gods, kaliyuga]
      2: [antigod-stance, stride, inflict-violence]
      3: [stride, inflict-violence, shove, deflect]
      4: [stride, asuri-astra]
      5: [inflict-violence, inflict-violence, inflict-violence, inflict-violence]
      6: [nivatakawaca]
