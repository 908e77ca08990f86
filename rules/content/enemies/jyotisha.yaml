style: medium
origin: ba-e
templates: [ba-e]
abilities: {hp: [6, 7, 8], brv: [4, 5, 6], fth: [4, 5, 6], pos: [3, 4, 5], res: [4, 5, 6], spd: [3, 4, 5]}
look: {head: bamboofolk-elder, hair: bun, dress: robe, headwear: veil, weapon: staff, shield: star-chart,
       back: serpent, skin: "#b57a4c", cloth: "#8c1f4a", accent: "#2f9a74", glow: "#8affc8"}
has: [watchful]
traits:
  karmic-fate:
    triggers:
      - when: acted
        who: enemies
        if: self.has-from(affronted, subject)
        do: [remove: affronted, heal: {who: allies.within(3)}, inflict: {status: dark-karma, who: subject}]
violences:
  inflict-evil-karma:
    do:
      - attack: {reach: ranged, element: metal, ability: faith, target: {any: 1, range: 3}}
      - inflict: evil-karma
actions:
  moon:
    beats: 3
    do:
      - {if: allies.within(3), inflict: {status: light-karma, who: allies.within(3)}}
      - inflict: {status: dark-karma, who: enemies.within(3)}
  rahu:
    do:
      - inflict: {status: light-karma, target: {ally: 1, range: 3}}
  kedu:
    do:
      - inflict: {status: dark-karma, target: {fighter: 1, range: 3}}
  svarbhanu-nature:
    beats: 3
    do:
      - if: allies.has(light-karma)
        heal: {amount: it.stacks(light-karma), who: allies.has(light-karma)}
      - hits: {count: it.stacks(dark-karma), who: enemies.has(dark-karma)}
      - remove: {status: [light-karma, dark-karma], who: fighters}
conditions:
  light-karma: {sort: counter, icon: protect, worth: 0.6, modifiers: [{hits: -1, incoming: yes}]}
  dark-karma: {sort: counter, icon: moongleam, harmful: yes, worth: 0.6, modifiers: [{hits: 1, incoming: yes}]}
  evil-karma:
    {sort: token, most: 1, harmful: yes, worth: 0.4, icon: defend, until: struck, modifiers: [{defense-teeth: -1}]}
  affronted:
    name: a grievance
    note: has seen it act from within burst 3 to attack, or to hurt, afflict or move one of your side
    most: 1
    lasts: this-fulmination
    until: [{when: acting, who: source}]
  watchful:
    note: you watch the enemy's actions for Karmic Fate
    triggers:
      - {when: attack-ends, who: enemies.within(3), do: [gain: {status: affronted, source: subject}]}
      - {when: hurt, who: friends, by: enemies.within(3), do: &affront [gain: {status: affronted, source: other}]}
      - {when: gaining, of: harmful, who: friends, by: enemies.within(3), do: *affront}
      - {when: being-forced, who: friends, by: enemies.within(3), do: *affront}
gambits:
  die: 6
  rows:
    1: [moon]
    2-3: [stride, inflict-violence, rahu]
    4-5: [stride, inflict-violence, kedu]
    6: [svarbhanu-nature]
