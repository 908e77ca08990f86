format: 1
drills:
  - name: Mortals lose 1 BRV and FTH and cannot harm a diwata, even Sundered
    covers: [diwata/god, diwata/not-our-own]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, glory, vajra], statuses: {sunder: 1}}
      hero: {side: kadungganan, at: b1, pos: 0, res: 0, brv: 3}
    dice: {d10: [10, 10]}
    steps:
      - {attack: foe, by: hero}
      - expect: {hero: {brv: 2, fth: 2}, foe: {hp: 6}}
  - name: A Wrathful Aspect is a Size 2 Brave with triple HP that can be beaten
    covers: [diwata/wrathful-aspect]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [wrathful-aspect, glory, vajra]}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - expect: {foe: {size: 2, rank: brave, hp: 18}}
      - {hits: foe, count: 18}
      - expect: {foe: {defeated: true}}
  - name: Four Offerings lie 7 or more squares off, and pacify when handed over
    covers: [diwata/offering, diwata/portable]
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [offering, glory, vajra], conditions: {offerings-received: 3}}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
    dice: {d5: [1], d4: [1], d3: [1], d2: [1]}
    steps:
      - {begin: battle}
      - expect: {gift: {at: h1}, gift-4: {at: k1}}
      - {teleport: hero, squares: 9, to: g1}
      - {use: interact, by: hero, answers: [gift]}
      - {teleport: hero, squares: 9, to: c1}
      - {use: interact, by: hero, answers: [foe]}
      - expect: {foe: {defeated: true}}
  - name: A Sacrifice counts only in burst 2, or another is demanded
    covers: [diwata/sacrifice]
    map:
      elevation: |
        0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0, picks: [sacrifice, glory, vajra]}
      near: {side: enemy, at: c1}
      far: {side: enemy, at: f1}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {hits: far, count: 10}
      - expect: {foe: {defeated: false}}
      - {hits: near, count: 10}
      - expect: {foe: {defeated: true}}
  - name: One speaker gives Influence once a Fulmination, and 6 pacify
    covers: [diwata/influence]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [influence, glory, vajra], conditions: {swayed: 4}}
      hero: {side: kadungganan, at: a1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {start: hero}
      - {use: channel, by: hero}
      - {use: channel, by: hero, refused: true}
      - {end: hero}
      - {use: channel, by: pal, refused: true}
      - expect: {foe: {defeated: false}}
      - {start: hero}
      - {use: channel, by: hero}
      - expect: {foe: {defeated: true}}
  - name: Defeating the defiler pacifies
    covers: [diwata/purify]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0, picks: [purify, glory, vajra]}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: battle, answers: [witch]}
      - {hits: witch, count: 4}
      - expect: {foe: {defeated: true}}
  - name: A ritual on each of five far squares pacifies
    covers: [diwata/geomancy]
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0, picks: [geomancy, glory, vajra]}
      hero: {side: kadungganan, at: g1, brv: 1, pos: 0, res: 0}
    dice: {d5: [1], d4: [1], d3: [1], d2: [1], d1: [1]}
    steps:
      - {begin: battle}
      - {use: perform-ritual, by: hero, refused: true}
      - {stride: hero, path: [h1]}
      - {use: perform-ritual, by: hero}
      - {stride: hero, path: [i1]}
      - {use: perform-ritual, by: hero}
      - {stride: hero, path: [j1]}
      - {use: perform-ritual, by: hero}
      - {stride: hero, path: [k1]}
      - {use: perform-ritual, by: hero}
      - expect: {foe: {defeated: false}}
      - {stride: hero, path: [l1]}
      - {use: perform-ritual, by: hero}
      - expect: {foe: {defeated: true}}
  - name: A Trial sets one champion fewer than the Kadungganan
    covers: [diwata/trial]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0, picks: [trial, glory, vajra]}
      hero: {side: kadungganan, at: d1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: d2, brv: 1, pos: 0, res: 0}
      third: {side: kadungganan, at: c2, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: battle, answers: [witch, b1, medium, b2]}
      - {hits: witch, count: 4}
      - expect: {foe: {defeated: false}}
      - {hits: medium, count: 5}
      - expect: {foe: {defeated: true}}
  - name: The table says when a rite of its own is done
    covers: [diwata/something-else]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, glory, vajra]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: interact, by: hero, answers: [foe, no]}
      - expect: {foe: {defeated: false}}
      - {use: interact, by: hero, answers: [foe, yes]}
      - expect: {foe: {defeated: true}}
  - name: Boundary slows enemies, and Life Furnace regenerates
    covers: [diwata/boundary, diwata/life-furnace]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, boundary, life-furnace], hp: 3}
      hero: {side: kadungganan, at: c1, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: battle}
      - {cost: b1, by: hero, is: 2}
      - {start: foe}
      - expect: {foe: {hp: 4}}
  - name: Vajra is Overwhelming, and an Untethered diwata flies
    covers: [diwata/vajra, diwata/untethered]
    map:
      elevation: |
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, vajra, untethered]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6]}
    steps:
      - {stride: foe, path: [b1, c1]}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 7}}
  - name: A Forestwalker ignores terrain, and a Giant God is Size 2
    covers: [diwata/forestwalker, diwata/giant-god]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
      terrain: {difficult: [c1]}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, forestwalker, giant-god]}
    steps:
      - {begin: battle}
      - expect: {foe: {size: 2}}
      - {cost: b1, by: foe, is: 1}
  - name: Royalty's Shove slides from afar, and Isvara heals twice a Fulmination
    covers: [diwata/royalty, diwata/isvara]
    map:
      elevation: |
        0 0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: b1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, royalty, isvara]}
      kin: {side: enemy, at: a1, hp: 5}
      hero: {side: kadungganan, at: h1, brv: 1, pos: 0, res: 0}
    steps:
      - {use: godly-shove, by: foe, answers: [command, hero, e1]}
      - {start: kin}
      - {end: kin}
      - expect: {hero: {at: e1}, kin: {hp: 7}}
  - name: Elemental Harmony makes enemies vulnerable for the Strike
    covers: [diwata/elemental-harmony]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, elemental-harmony, glory]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
    steps:
      - {begin: strike, answers: [air]}
      - expect: {hero: {conditions: {air-vulnerability: 1}}}
      - {finish: strike}
      - expect: {hero: {conditions: {air-vulnerability: 0}}}
  - name: A Shrine is an origin, and attacking it strengthens the diwata
    covers: [diwata/shrine, diwata/sacred]
    map:
      elevation: |
        0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, shrine, glory]}
      hero: {side: kadungganan, at: e1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [1, 6, 6, 6]}
    steps:
      - {begin: battle, answers: [d1]}
      - {attack: diwata-shrine, by: hero}
      - expect: {foe: {brv: 3, fth: 5}}
      - {use: flurry, by: foe, answers: [hero]}
      - expect: {hero: {hp: 6}}
  - name: Its element heals it, and scores two Hits on a 9
    covers: [diwata/alignment-with-nihaya, diwata/geomantic-weapon, diwata/of-air]
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [wrathful-aspect, alignment-with-nihaya, geomantic-weapon, of-air], hp: 4}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [10, 9, 9]}
    steps:
      - {attack: foe, by: hero, element: air}
      - expect: {foe: {hp: 6}}
      - {attack: hero, by: foe, element: air}
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 6}}
  - name: Strange Physiology adds a Bane to Inflict Violence, and Godly Speed teleports
    covers: [diwata/strange-physiology, diwata/godly-speed, diwata/with-slow]
    map:
      elevation: |
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, strange-physiology, godly-speed, with-slow]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [1, 1]}
    steps:
      - {use: stride, by: foe, answers: [c1]}
      - {attack: hero, by: foe}
      - expect: {hero: {statuses: {}}}
      - {use: flurry, by: foe, answers: [hero]}
      - expect: {hero: {statuses: {slow: 1}}, foe: {at: c1}}
  - name: A Guardian Deity punishes leaving, and a Diamond Body doubles a collision
    covers: [diwata/guardian-deity, diwata/diamond-body]
    map:
      elevation: |
        0 0 0
        0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [wrathful-aspect, guardian-deity, diamond-body]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      kin: {side: enemy, at: c1}
    steps:
      - {push: hero, by: kin, squares: 1, toward: west}
      - expect: {hero: {hp: 8}, foe: {hp: 6}}
      - {stride: hero, path: [c2]}
      - expect: {hero: {hp: 7}}
  - name: Indra's Net teleports two and then the diwata
    covers: [diwata/indras-net]
    map:
      elevation: |
        0 0 0 0 0 0 0
        0 0 0 0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, indras-net, glory]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0}
      pal: {side: kadungganan, at: b2, brv: 1, pos: 0, res: 0}
    steps:
      - {use: godly-shove, by: foe, answers: [cast-the-net, hero, pal, g1, g2, f1]}
      - expect: {hero: {at: g1}, pal: {at: g2}, foe: {at: f1}}
  - name: Glory returns a Beat, and Divine Wrath comes with Strike 4
    covers: [diwata/glory, diwata/divine-wrath]
    map:
      elevation: |
        0 0
    strike: 4
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, glory, divine-wrath]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 1}
    dice: {d10: [6, 1]}
    steps:
      - {start: foe}
      - {attack: hero, by: foe}
      - expect: {foe: {beats: 3, pos: 1, spd: 5}}
  - name: Gajaraja has Vantage on level ground
    covers: [diwata/gajaraja]
    map:
      elevation: |
        0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1, pos: 0,
        picks: [something-else, gajaraja, glory]}
      hero: {side: kadungganan, at: b1, brv: 1, pos: 0, res: 0, hp: 9}
    dice: {d10: [6, 6]}
    steps:
      - {attack: hero, by: foe}
      - expect: {hero: {hp: 7}}
  - name: A diwata of fire is healed by fire, and hurt by air
    covers: [diwata/of-fire]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], pos: 0, hp: 3,
        picks: [wrathful-aspect, alignment-with-nihaya, glory, of-fire]}
      hero: {side: kadungganan, at: b1, brv: 1}
    dice: {d10: [10, 6]}
    steps:
      - {attack: foe, by: hero, element: fire}
      - {attack: foe, by: hero, element: air}
      - expect: {foe: {hp: 4}}
  - name: A diwata of water is healed by water, and hurt by air
    covers: [diwata/of-water]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], pos: 0, hp: 3,
        picks: [wrathful-aspect, alignment-with-nihaya, glory, of-water]}
      hero: {side: kadungganan, at: b1, brv: 1}
    dice: {d10: [10, 6]}
    steps:
      - {attack: foe, by: hero, element: water}
      - {attack: foe, by: hero, element: air}
      - expect: {foe: {hp: 4}}
  - name: A diwata of metal is healed by metal, and hurt by air
    covers: [diwata/of-metal]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], pos: 0, hp: 3,
        picks: [wrathful-aspect, alignment-with-nihaya, glory, of-metal]}
      hero: {side: kadungganan, at: b1, brv: 1}
    dice: {d10: [10, 6]}
    steps:
      - {attack: foe, by: hero, element: metal}
      - {attack: foe, by: hero, element: air}
      - expect: {foe: {hp: 4}}
  - name: A diwata of earth is healed by earth, and hurt by air
    covers: [diwata/of-earth]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], pos: 0, hp: 3,
        picks: [wrathful-aspect, alignment-with-nihaya, glory, of-earth]}
      hero: {side: kadungganan, at: b1, brv: 1}
    dice: {d10: [10, 6]}
    steps:
      - {attack: foe, by: hero, element: earth}
      - {attack: foe, by: hero, element: air}
      - expect: {foe: {hp: 4}}
  - name: Strange Physiology can add Bleed
    covers: [diwata/with-bleed]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-bleed]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {bleed: 1}}}]
  - name: Strange Physiology can add Daze
    covers: [diwata/with-daze]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-daze]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {daze: 1}}}]
  - name: Strange Physiology can add Eviscerate
    covers: [diwata/with-eviscerate]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-eviscerate]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {eviscerate: 1}}}]
  - name: Strange Physiology can add Fray
    covers: [diwata/with-fray]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-fray]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {fray: 1}}}]
  - name: Strange Physiology can add Juggle
    covers: [diwata/with-juggle]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-juggle]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {juggle: 1}}}]
  - name: Strange Physiology can add Provoke
    covers: [diwata/with-provoke]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-provoke]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {provoke: 1}}}]
  - name: Strange Physiology can add Stop
    covers: [diwata/with-stop]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-stop]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {stop: 1}}}]
  - name: Strange Physiology can add Sunder
    covers: [diwata/with-sunder]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-sunder]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {sunder: 1}}}]
  - name: Strange Physiology can add Stun
    covers: [diwata/with-stun]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-stun]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {stun: 1}}}]
  - name: Strange Physiology can add Unbalance
    covers: [diwata/with-unbalance]
    map: {elevation: "0 0"}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], brv: 1,
        picks: [something-else, strange-physiology, glory, with-unbalance]}
      hero: {side: kadungganan, at: b1, pos: 0, hp: 9}
    dice: {d10: [1]}
    steps: [{use: flurry, by: foe, answers: [hero]}, expect: {hero: {statuses: {unbalance: 1}}}]
  - name: A Forestwalker walks through blocking terrain
    map: {elevation: "0 0 0", terrain: {blocking: [b1]}}
    fighters:
      foe: {side: enemy, at: a1, type: raider, templates: [diwata], picks: [something-else, forestwalker]}
    steps:
      - {stride: foe, path: [b1, c1]}
      - expect: {foe: {at: c1}}
  - name: A Giant God of Size 3 does not shrink in its Wrathful Aspect
    map:
      elevation: |
        0 0 0 0
        0 0 0 0
        0 0 0 0
    fighters:
      foe: {side: enemy, at: a1, type: raider, size: 3, templates: [diwata], picks: [wrathful-aspect, giant-god, glory]}
      hero: {side: kadungganan, at: d1}
    steps:
      - {begin: battle}
      - expect: {foe: {size: 3, rank: brave, hp: 18}}
  - name: A Diamond Body diwata on the second square deals its 2 Hits to a big body
    map: {elevation: "0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0"}
    fighters:
      p: {side: enemy, at: a1}
      big: {side: kadungganan, at: b1, size: 2}
      o: {side: enemy, at: d1}
      d: {side: enemy, at: d2, type: raider, templates: [diwata], picks: [diamond-body, boundary, offering]}
    steps: [{push: big, by: p, squares: 1, toward: east}, expect: {big: {hp: 8}, o: {hp: 9}}]
  - name: A Trial that is won while the diwata is down a chasm still pacifies it
    map:
      elevation: 0 0 0 0
      terrain: {chasm: [c1]}
    fighters:
      hero: {side: kadungganan, at: a1}
      me: {side: enemy, at: b1, type: raider, templates: [diwata], picks: [trial, vajra, glory]}
      champion: {side: enemy, at: d1, conditions: {diwata/trial-champion: 1}, given-by: me}
    dice: {d100: [99]}
    steps:
      - {push: me, by: hero, squares: 1, toward: east}
      - expect: {me: {at: null, defeated: false}}
      - {true-hits: champion, count: 10}
      - expect: {me: {defeated: true}}
  - name: A Trial is not won while a champion lives on in a chasm
    map:
      elevation: 0 0 0 0 0
      terrain: {chasm: [c1]}
    fighters:
      hero: {side: kadungganan, at: a1}
      me: {side: enemy, at: e1, type: raider, templates: [diwata], picks: [trial, vajra, glory]}
      sunk: {side: enemy, at: b1, conditions: {diwata/trial-champion: 1}, given-by: me}
      champion: {side: enemy, at: d1, conditions: {diwata/trial-champion: 1}, given-by: me}
    dice: {d100: [99]}
    steps:
      - {push: sunk, by: hero, squares: 1, toward: east}
      - {true-hits: champion, count: 10}
      - expect: {sunk: {at: null, defeated: false}, me: {defeated: false}}
  - name: A diwata is not purified while a Defiler lives on in a chasm
    map:
      elevation: 0 0 0 0 0
      terrain: {chasm: [c1]}
    fighters:
      hero: {side: kadungganan, at: a1}
      me: {side: enemy, at: e1, type: raider, templates: [diwata], picks: [purify, vajra, glory]}
      sunk: {side: enemy, at: b1, conditions: {diwata/defiler: 1}, given-by: me}
      second: {side: enemy, at: d1, conditions: {diwata/defiler: 1}}
    dice: {d100: [99]}
    steps:
      - {push: sunk, by: hero, squares: 1, toward: east}
      - {true-hits: second, count: 10}
      - expect: {sunk: {at: null, defeated: false}, me: {defeated: false}}
  - name: Two diwata who demand the same Sacrifice are both pacified by it
    map: {elevation: 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1}
      first: {side: enemy, at: c1, type: raider, templates: [diwata], picks: [sacrifice, vajra, glory]}
      victim: {side: enemy, at: d1}
      second: {side: enemy, at: e1, type: raider, templates: [diwata], picks: [sacrifice, vajra, glory]}
    steps:
      - begin: battle
      - {true-hits: victim, count: 10}
      - expect: {second: {defeated: true}, first: {defeated: true}}
