style: raider
origin: baikhan
rank: chief
templates: [baikhan]
abilities: {hp: 5, brv: [5, 7, 9], fth: [5, 7, 9], pos: [3, 4, 5], res: [3, 4, 4], spd: [6, 7, 8]}
look: {body: broad, head: bamboofolk-bearded, dress: regalia, headwear: crown, weapon: glaive, back: war-flags,
       mount: tiger, coat: "#e08a30", skin: "#d9ac80", cloth: "#d0341f", accent: "#23202b", trim: "#f0c850"}
traits:
  all-subjects-under-heaven:
    triggers:
      - {when: starts, if: self.phase = 1, do: [summon: baikhan-raider]}
      - {when: starts, if: self.phase = 2, do: [grant: {block: 1}, rush: 1]}
  without-equal:
    triggers:
      - {when: attacked, of: [melee, ranged], may: yes, do: [use: {action: inflict-violence, against: attacker}]}
  unbroken-unbowed:
    name: Unbroken, Unbowed
    triggers:
      - when: moved
        if: amount >= 4
        do: [gain: {status: [metal-conditioning, fire-conditioning, stability], lasts: next-start}]
  august-xia:
    triggers: [{when: downed, if: self.phase = 1, do: [set-hp: {to: self.max-hp, who: self}, become: {phase: 2}]}]
violences:
  draconic-halberd:
    do:
      - attack: {reach: melee, element: water, ability: bravery, target: {any: 1}}
actions:
  spinning-tail:
    do:
      - rush: {squares: 2, with: passes-enemies, through: [{if: target.among(enemies), hits: 1}]}
  dragon-mandate:
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {blast: 3}}
      - rush: {squares: 3, who: allies}
  dragon-blazing-halberd:
    beats: 2
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {path: 4, over: around}}
      - push: 3
  dragon-charge:
    do:
      - rush: {squares: 5, rams: yes}
      - push: {squares: 1 + speed-left, who: rammed}
  drink-burning-elixir:
    beats: 3
    do: [gain: next-overwhelming]
  eight-headed-dragon-lance:
    name: Eight-Headed Dragon Lance
    beats: 2
    do:
      - attack: {reach: area, element: fire, ability: bravery, target: {burst: 3}}
  promotion:
    beats: 2
    worth: 5
    do:
      - choose: allies.is(minion).is(raider)
      - become: {kind: baikhan-raider, rank: standard, who: targets}
        reads: make each Raider Minion ally a standard Baikhan Raider
      - heal: {amount: it.max-hp}
        reads: heal them fully
  green-dragon-crescent-blade:
    beats: 3
    do:
      - attack: {reach: area, element: metal, ability: bravery, target: {blast: 10}}
  summon-army:
    beats: 4
    needs: strike >= 5 and not self.has(army-on-the-march)
    worth: 20
    do: [gain: {status: army-on-the-march, remember: {summoning-strike: strike}}]
summons:
  baikhan-raider:
    rank: minion
    origin: baikhan
    templates: [baikhan]
    abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
    look: {head: bamboofolk, dress: lamellar, headwear: kerchief, weapon: longsword, back: banner, skin: "#d9ac80",
           cloth: "#d0341f", accent: "#23202b", trim: "#f0c850"}
    has: [raider/ambush]
    violences:
      flurry:
        do:
          - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
    gambits:
      die: 8
      rows:
        1-3: [stride, stride, inflict-violence]
        4-6: [stride, inflict-violence, shove]
        7-8: [stride, inflict-violence, gatling]
conditions:
  army-on-the-march:
    name: Army on the March
    sort: token
    icon: flag
    triggers:
      - when: strike-ends
        if: {is: strike > summoning-strike, reads: it is not the one in which this began}
        do: [end: defeat]
gambits:
  - name: Mounted General
    die: 8
    rows:
      1-2: [stride, stride, inflict-violence, gatling]
      3-4: [stride, spinning-tail, dragon-mandate]
      5-6: [stride, dragon-blazing-halberd, dragon-charge]
      7-8: [stride, drink-burning-elixir]
  - name: August Xia
    die: 8
    barred: {8: strike < 5 or self.has(army-on-the-march)}
    rows:
      1: [stride, stride, inflict-violence, gatling]
      2: [stride, spinning-tail, dragon-mandate]
      3: [stride, dragon-blazing-halberd, dragon-charge]
      4: [stride, drink-burning-elixir]
      5: [stride, eight-headed-dragon-lance, deflect]
      6: [promotion, stride, inflict-violence]
      7: [stride, green-dragon-crescent-blade]
      8: [summon-army]
