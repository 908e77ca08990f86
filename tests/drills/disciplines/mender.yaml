format: 1
drills:
  - name: Each Mixture works once, for no Beat
    covers: [mender/mixture-master]
    map: &row {elevation: 0 0 0 0 0 0 0 0}
    fighters:
      hero: &hero {side: kadungganan, at: a1, discipline: mender, fth: 1, hp: 4}
      friend: {side: kadungganan, at: d1, hp: 5, statuses: {bleed: 2, regen: 1}, conditions: {brv-1: 1}}
    steps:
      - {start: hero}
      - {use: healing-mixture, by: hero, answers: [hero]}
      - {use: healing-mixture, by: hero, answers: [friend], refused: true}
      - {use: protective-mixture, by: hero, answers: [friend]}
      - {use: cleansing-mixture, by: hero, answers: [friend]}
      - {use: fire-mixture, by: hero, answers: [friend]}
      - {use: water-mixture, by: hero, answers: [friend]}
      - expect:
          hero: {hp: 6, beats: 3}
          friend: {defends: 1, brv: 3, statuses: {regen: 1, stealth: 2}, conditions: {extra-tooth: 1}}
  - name: An ally gains Block 2 the first time that it is Staggered
    covers: [mender/healer-meditation]
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: d1}}
    steps:
      - {hits: friend, count: 5}
      - expect: {friend: {block: 2}}
      - {use: healing-spell, by: hero}
      - {hits: friend, count: 3}
      - expect: {friend: {hp: 5, block: 0}}
  - name: Palm gives SPD-1, and Cloth Flurry slides 2 from 2 squares off
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: c1, res: 0}}
    dice: {d10: [6, 6]}
    steps:
      - {use: cloth-flurry, by: hero, answers: [foe, [d1, c1]]}
      - {stride: foe, path: [b1]}
      - {use: palm, by: hero}
      - expect: {foe: {hp: 8, spd: 2}}
  - name: A Fend Token cancels 1 Hit, in an attack or outside one
    map: *row
    fighters: &three
      hero: *hero
      friend: {side: kadungganan, at: b1, pos: 0}
      foe: {side: enemy, at: c1, brv: 2, pos: 0}
    dice: {d10: [6, 6]}
    steps:
      - {use: fending-spell, by: hero}
      - {use: fending-spell, by: hero}
      - {attack: friend, by: foe, reactions: [fend-token]}
      - {hits: friend, count: 1, reactions: [fend-token]}
      - expect: {friend: {hp: 9, conditions: {fend-token: 0}}}
  - name: Healing Spell heals two in range, or every ally by 2
    map: *row
    fighters:
      hero: *hero
      near: {side: kadungganan, at: d1, hp: 1}
      far: {side: kadungganan, at: h1, hp: 1}
    steps:
      - {use: healing-spell, by: hero, upgrades: [twofold], answers: [hero, near]}
      - {use: healing-spell, by: hero, upgrades: [all-embracing]}
      - expect: {hero: {hp: 5}, near: {hp: 4}, far: {hp: 3}}
  - name: Ultrasoul Palm pushes an ally 4
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: b1}}
    steps: [{use: ultrasoul-palm, by: hero, answers: [friend, east]}, expect: {friend: {at: f1}}]
  - name: What befalls a struck-out soul befalls its body, until the body moves into it
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: b1, res: 0}, friend: {side: kadungganan, at: f1, brv: 1}}
    dice: {d10: [10], d8: [1, 1, 1]}
    steps:
      - {use: ultrasoul-palm, by: hero, upgrades: [soul-strike], answers: [foe]}
      - {attack: soul, by: friend}
      - expect: {soul: {at: e1}, foe: {hp: 8}}
      - {stride: foe, path: [c1, d1, e1]}
      - expect: {soul: {at: null}, foe: {at: e1, hp: 8}}
  - name: An attack on the soul of one who is Critical is a Deathblow, and other Hits are not
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: b1, hp: 0, pos: 0}, foe: {side: enemy, at: f1, brv: 1}}
    dice: {d10: [6]}
    steps:
      - {use: ultrasoul-palm, by: hero, upgrades: [soul-strike], answers: [friend]}
      - {hits: soul, count: 1}
      - expect: {friend: {at: b1, hp: 0}}
      - {attack: soul, by: foe}
      - expect: {friend: {at: null}, soul: {at: null}}
  - name: A Defend given to a soul goes to its body
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: b1}}
    steps:
      - {use: ultrasoul-palm, by: hero, upgrades: [soul-strike], answers: [friend]}
      - {stride: hero, path: [b1, c1]}
      - {use: protective-mixture, by: hero, answers: [soul]}
      - expect: {friend: {defends: 1}, soul: {defends: 0}}
  - name: A teleport of a soul carries its body instead, and a body that teleports onto its soul is whole again
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: b1}}
    steps:
      - {use: ultrasoul-palm, by: hero, upgrades: [soul-strike], answers: [foe]}
      - {teleport: soul, squares: 2, to: g1}
      - expect: {soul: {at: e1}, foe: {at: g1}}
      - {teleport: foe, squares: 2, to: e1}
      - expect: {soul: {at: null}, foe: {at: e1}}
  - name: Forced movement of a soul moves its body instead
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: b1}, friend: {side: kadungganan, at: h1}}
    steps:
      - {use: ultrasoul-palm, by: hero, upgrades: [soul-strike], answers: [foe]}
      - {push: soul, by: hero, squares: 1, toward: east, answers: [east]}
      - expect: {soul: {at: e1}, foe: {at: c1}}
      - {pull: soul, by: friend, squares: 1, path: [f1], answers: [d1]}
      - expect: {soul: {at: e1}, foe: {at: d1}}
      - {slide: soul, by: friend, squares: 1, path: [f1], answers: [c1]}
      - expect: {soul: {at: e1}, foe: {at: c1}}
  - name: Blasting Oil lets an ally Rush 2 as it ends a Fulmination, and can Hit those beside it
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: b1}, foe: {side: enemy, at: e1}}
    steps:
      - {use: blasting-oil, by: hero, upgrades: [shrapnel]}
      - {start: friend}
      - {end: friend, answers: [d1]}
      - expect: {friend: {at: d1, conditions: {blasting-unguent: 0}}, foe: {hp: 9}}
  - name: The Ointment takes a Tooth from the next attack, or leaves it 1 Hit and nothing more
    map: *row
    fighters:
      hero: *hero
      friend: {side: kadungganan, at: b1, res: 0}
      foe: {side: enemy, at: d1, type: witch, fth: 2}
    dice: {d10: [1, 10, 10]}
    steps:
      - {use: gahum-dampening-ointment, by: hero, answers: [foe]}
      - {attack: friend, by: foe, reach: ranged, range: 2, ability: faith}
      - {use: gahum-dampening-ointment, by: hero, upgrades: [smother], answers: [foe]}
      - {use: hex, by: foe, answers: [friend]}
      - expect: {friend: {hp: 9, brv: 3}}
  - name: Numbing Lukay stops the next attack on an ally, whose own next attack loses 2 Teeth
    map: *row
    fighters: *three
    dice: {d10: [10, 10, 6, 1, 6]}
    steps:
      - {use: numbing-lukay, by: hero}
      - {attack: friend, by: foe}
      - {attack: friend, by: foe}
      - {attack: foe, by: friend}
      - expect: {friend: {hp: 9}, foe: {hp: 9}}
  - name: The Lukay can be thrown 3 squares and spare the ally's Teeth
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: d1}}
    steps:
      - {use: numbing-lukay, by: hero, upgrades: [thrown, gentle]}
      - expect: {friend: {conditions: {numbed: 1, lost-tooth: 0}}}
  - name: With Lunas each healing of an ally is 1 more and heals the Mender, and from Strike 5 it restores all
    covers: [mender/panacea]
    strike: 5
    map: *row
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mender, hp: 4, enlightenment: lunas}
      friend: {side: kadungganan, at: b1, hp: 1}
      fallen: {side: kadungganan, at: c1, hp: 0, pos: 0}
      foe: {side: enemy, at: d1, brv: 1}
    dice: {d10: [6]}
    steps:
      - {use: healing-spell, by: hero, answers: [friend]}
      - {attack: fallen, by: foe}
      - expect: {hero: {hp: 5}, friend: {hp: 3}, fallen: {defeated: true}}
      - {use: lunas, by: hero}
      - expect: {friend: {hp: 10}, fallen: {at: c1, hp: 10, defeated: false}}
  - name: A Healing Mixture thrown as the blow lands keeps an ally on its feet
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: b1, hp: 1, pos: 0}, foe: {side: enemy, at: c1, brv: 1}}
    dice: {d10: [6]}
    steps:
      - {attack: friend, by: foe, reactions: [timely-healing]}
      - expect: {friend: {hp: 2}}
      - {use: healing-mixture, by: hero, answers: [hero], refused: true}
  - name: A Protective Mixture thrown after the roll cancels a Hit
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: b1, pos: 0}, foe: {side: enemy, at: c1, brv: 2}}
    dice: {d10: [6, 6]}
    steps:
      - {attack: friend, by: foe, reactions: [timely-protection]}
      - expect: {friend: {hp: 9, defends: 0}}
  - name: A Cleansing Mixture can come as a Fulmination starts, and a Fire Mixture before an attack out of turn
    map: *row
    fighters:
      hero: *hero
      friend: {side: kadungganan, at: b1, brv: 1, statuses: {stun: 1}}
      foe: {side: enemy, at: c1, pos: 0}
    dice: {d10: [6, 6]}
    steps:
      - {start: friend, reactions: [timely-cleansing]}
      - expect: {friend: {beats: 3, statuses: {}}}
      - {end: friend}
      - {attack: foe, by: friend, reactions: [timely-fire]}
      - expect: {foe: {hp: 8}}
  - name: Lunas restores the living when nobody has fallen
    strike: 5
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mender, enlightenment: lunas}
      friend: {side: kadungganan, at: c1, hp: 2}
    steps:
      - {use: lunas, by: hero}
      - expect: {friend: {hp: 10}}
  - name: One whose soul is Provoked must attack the provoker
    map: {elevation: "0 0 0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mender, pos: 0}
      foe: {side: enemy, at: b1, brv: 1}
      lancer: {side: kadungganan, at: f1, discipline: buwaya-lancer, pos: 0}
    dice: {d10: [6]}
    steps:
      - {use: ultrasoul-palm, by: hero, upgrades: [soul-strike]}
      - {use: draconic-majesty-stance, by: lancer, upgrades: [bellow]}
      - {attack: lancer, by: foe, reach: ranged, range: 5}
      - expect: {lancer: {hp: 9}, foe: {statuses: {provoke: 1}}}
  - name: Lunas adds to the healing of a soul
    map: {elevation: "0 0 0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mender, enlightenment: lunas, hp: 5}
      ally: {side: kadungganan, at: b1, hp: 5}
    steps:
      - {use: ultrasoul-palm, by: hero, upgrades: [soul-strike]}
      - {teleport: hero, squares: 3, to: d1}
      - {use: healing-spell, by: hero, answers: [soul]}
      - expect: {ally: {hp: 7}, hero: {hp: 6}}
  - name: Several Fend Tokens can be spent on one blow
    map: {elevation: "0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, pos: 0, conditions: {mender/fend-token: 4}}
      foe: {side: enemy, at: b1}
    dice: {d10: [6, 6, 6]}
    steps:
      - {attack: hero, by: foe, reactions: [fend-token], answers: [2]}
      - expect: {hero: {hp: 9, conditions: {mender/fend-token: 2}}}
      - {hits: hero, count: 2, reactions: [fend-token], answers: [2]}
      - expect: {hero: {hp: 9, conditions: {mender/fend-token: 0}}}

  - name: A smothered attack sets off no trait of the attacker's
    map: {elevation: "0 0 0"}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: mender, res: 0}
      foe: {side: enemy, at: c1, type: witch, fth: 2}
    dice: {d10: [6, 6]}
    steps:
      - {use: gahum-dampening-ointment, by: hero, upgrades: [smother]}
      - {use: hex, by: foe}
      - {expect: {hero: {hp: 7, brv: 3, statuses: {}}}}
  - name: A Smite given through a soul ends as the knight's Fulmination starts
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      mender: {side: kadungganan, at: a1, discipline: mender}
      foe: {side: enemy, at: b1}
      hero: {side: kadungganan, at: g1, discipline: sarimanok-knight}
    steps:
      - {start: hero}
      - {use: ultrasoul-palm, by: mender, upgrades: [soul-strike]}
      - {use: smite, by: hero, answers: [soul, smite-ferocity]}
      - expect: {foe: {conditions: {smite-ferocity: 1}}}
      - {end: hero}
      - {start: hero}
      - expect: {foe: {conditions: {smite-ferocity: 0}}}
  - name: A smothered Faith attack gives no Burn from Kinaadman
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      hero: {side: kadungganan, at: a1, discipline: makinaadmanon, fth: 1, conditions: {kinaadman: 2}}
      mender: {side: kadungganan, at: b1, discipline: mender}
      foe: {side: enemy, at: f1, res: 0}
    dice: {d10: [6]}
    steps:
      - {use: gahum-dampening-ointment, by: mender, upgrades: [smother], answers: [hero]}
      - {use: siga, by: hero, answers: [foe, fire, 0]}
      - expect: {foe: {hp: 9, statuses: {}}}
  - name: Naming a soul makes its body the Ritual Kill
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      mender: {side: kadungganan, at: a1, discipline: mender}
      foe: {side: enemy, at: b1}
      hero: {side: kadungganan, at: g1, discipline: headtaker}
    steps:
      - {use: ultrasoul-palm, by: mender, upgrades: [soul-strike]}
      - {use: name-the-kill, by: hero, answers: [soul]}
      - expect: {foe: {conditions: {quarry: 1}}}
  - name: A Rosary on a soul carries its asterfix to the body
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      mender: {side: kadungganan, at: a1, discipline: mender}
      foe: {side: enemy, at: b1}
      hero: {side: kadungganan, at: h1, discipline: sword-saint}
    steps:
      - {use: ultrasoul-palm, by: mender, upgrades: [soul-strike]}
      - {use: sidereal-rosary, by: hero, upgrades: [asterfix], answers: [soul]}
      - expect: {foe: {conditions: {rosary: 2, asterfix: 1}}}
  - name: Naming a soul ends the old Ritual Kill, and naming it again keeps the new one
    map: {elevation: 0 0 0 0 0 0 0 0 0 0}
    fighters:
      mender: {side: kadungganan, at: a1, discipline: mender}
      foe: {side: enemy, at: b1}
      hero: {side: kadungganan, at: g1, discipline: headtaker}
      old: {side: enemy, at: i1}
    steps:
      - {use: ultrasoul-palm, by: mender, upgrades: [soul-strike]}
      - {use: name-the-kill, by: hero, answers: [old]}
      - {use: name-the-kill, by: hero, answers: [soul]}
      - {use: name-the-kill, by: hero, answers: [soul]}
      - expect: {foe: {conditions: {quarry: 1}}, old: {conditions: {quarry: 0}}}
  - name: A Rosary on a soul anchors the body and pulls it
    map:
      elevation: |
        0 0 0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0 0 0
    fighters:
      mender: {side: kadungganan, at: a1, discipline: mender}
      foe: {side: enemy, at: b1}
      hero: {side: kadungganan, at: h1, discipline: sword-saint}
    steps:
      - {use: ultrasoul-palm, by: mender, upgrades: [soul-strike]}
      - {use: sidereal-rosary, by: hero, upgrades: [anchor], answers: [soul, g2, [c2, d2, e2]]}
      - expect: {foe: {at: e2, spd: 1, conditions: {rosary: 2, anchored: 1}}, soul: {at: e1}}
  - name: An area attack on a body and its soul is one Cast
    covers: [mender/disembodied]
    map: *row
    fighters:
      hero: *hero
      foe: {side: enemy, at: b1, pos: 0}
      friend: {side: kadungganan, at: f1, discipline: starshooter, brv: 1}
    dice: {d10: [6]}
    steps:
      - &strike-out {use: ultrasoul-palm, by: hero, upgrades: [soul-strike]}
      - {use: naga-breaker-straight, by: friend, answers: [west]}
      - expect: {foe: {hp: 9}}
  - name: Two souls of one body count once, even where the body is not caught
    map:
      elevation: |
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
        0 0 0 0 0 0
    fighters:
      hero: {side: kadungganan, at: a2, discipline: mender}
      foe: {side: enemy, at: b2}
      friend: {side: kadungganan, at: f5, discipline: sword-poet}
    steps:
      - *strike-out
      - {teleport: hero, squares: 1, to: a1}
      - *strike-out
      - {use: naga-song-exhuberation, by: friend, upgrades: [chorus], answers: [f5]}
      - expect: {foe: {conditions: {dragonsong: 3}}}
  - name: A Rush through a body and its soul cuts once
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: b1}, friend: {side: kadungganan, at: f1, discipline: mangangayaw}}
    steps:
      - *strike-out
      - {teleport: hero, squares: 7, to: h1}
      - {use: sinawali-anyo, by: friend, answers: [a1]}
      - expect: {foe: {hp: 9}}
  - name: What every enemy must roll for, a body and its soul roll for once
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: b1}, foe: {side: enemy, at: h1, type: sage}}
    dice: {d6: [5, 1]}
    steps: [*strike-out, {use: kill, by: foe}, expect: {friend: {hp: 5}}]
  - name: Cleansing a soul cleanses its body
    map: *row
    fighters: {hero: *hero, friend: {side: kadungganan, at: b1, statuses: {bleed: 2}}}
    steps:
      - *strike-out
      - {teleport: hero, squares: 3, to: d1}
      - {use: cleansing-mixture, by: hero, answers: [soul]}
      - expect: {friend: {statuses: {}}, soul: {at: e1}}
  - name: Hits on a soul come from whoever dealt them
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: b1, type: raider, templates: [beast], picks: [serrated]}}
    steps: [*strike-out, {hits: soul, count: 1, by: hero}, expect: {hero: {statuses: {bleed: 1}}}]
  - name: A soul flanks nobody
    map: *row
    fighters: {hero: *hero, foe: {side: enemy, at: b1, brv: 1}, friend: {side: kadungganan, at: d1, pos: 0}}
    dice: {d10: [5]}
    steps: [*strike-out, {stride: foe, path: [c1]}, {attack: friend, by: foe}, expect: {friend: {hp: 10}}]

  - name: Lunas heals an ally who is down a chasm
    strike: 5
    map: {elevation: "0 0 0 0", terrain: {chasm: [a1]}}
    fighters:
      friend: {side: kadungganan, at: b1}
      foe: {side: enemy, at: c1}
      hero: {side: kadungganan, at: d1, discipline: mender, enlightenment: lunas}
    dice: {d100: [99]}
    steps:
      - {push: friend, by: foe, squares: 1, toward: west}
      - {use: lunas, by: hero}
      - expect: {friend: {hp: 10}}
