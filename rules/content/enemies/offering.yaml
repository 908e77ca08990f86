style: raider
origin: akai
templates: [akai]
rank: chief
abilities: {hp: 5, brv: [5, 7, 9], fth: [5, 7, 9], pos: [3, 4, 5], res: [3, 4, 4], spd: [3, 5, 7]}
look: {body: giant, head: bamboofolk-fierce, hair: none, dress: regalia, headwear: crescent, weapon: twin-kris,
  back: moon-halo, skin: "#a87450", cloth: "#efe9dc", accent: "#5a2a86", glow: "#cfe0ff"}
traits:
  juggernaut:
    modifiers: [passes-enemies]
    triggers: [{when: passes, who: self, by: enemies, moves: [stride, rush], do: [push: {squares: 1, who: other}]}]
  overwhelming-fury:
    modifiers: [{grants: overwhelming, if: attack.melee and strike >= 3}]
  blessed-by-goddess:
    name: Blessed by Goddess
    modifiers: [conditioned-to-metal, {grants: flies, if: of(rush)}]
  walking-corpse:
    modifiers: [{grants: regen, if: self.phase = 2}]
    triggers:
      - {when: staggered, if: self.phase = 1, do: [become: {phase: 2, look: {dress: malong, ink: "#6a1420"}}]}
      - when: strike-starts
        if: strike = 4
        do: [use: {action: achieve-lunar-heaven, waits: yes}]
violences:
  run-amok:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 2}}
actions:
  waste-the-land:
    beats: 2
    do:
      - attack: {reach: area, element: earth, ability: bravery, target: {burst: 3}}
      - inflict: stun
      - gain: {status: stun, stacks: 2}
  grab:
    do:
      - inflict: {status: stop, target: {fighter: 1}}
  backbreaker:
    worth: 1
    do:
      - hits: {who: fighters.has(stop)}
      - remove: {status: stop, who: fighters}
  mighty-thew:
    do:
      - push: {squares: 5, target: {fighter: 1}}
      - inflict: {status: stun, who: collided}
  overpower:
    beats: 3
    do:
      - gain: overpowering
  raise-earth:
    worth: 0.5
    do:
      - choose: {who: range(4), count: 1}
      - elevate: {by: 1, who: targets.burst(1)}
  break-earth:
    worth: 0.5
    do:
      - elevate: {by: -1, who: self.burst(2)}
  heaven-on-earth:
    name: Heaven on Earth
    do:
      - true-hits: {who: enemies.where(it.elevation != self.elevation)}
  achieve-lunar-heaven:
    beats: 4
    worth: 10
    do:
      - rush: {squares: 10, toward: centre}
      - {if: self.uses(achieve-lunar-heaven) = 1, gain: moonfall, else: [gain: lunar-heaven]}
conditions:
  overpowering: {sort: token, most: 1, icon: melee, worth: 3, until: attack-ends, modifiers: [{attack-teeth: self.brv}]}
  moonfall:
    sort: token
    most: 1
    icon: moongleam
    triggers:
      - when: strike-ends
        do:
          - defeat: objects - objects.is(ward)
          - terrain:
              who: squares
              remove: [blocking, hindering, difficult, dangerous, slope, cover, chasm, flammable, tall-grass, burning,
                hazy, water, swimmable, frozen]
          - wall: {who: squares, remove: yes}
          - elevate: {to: 0, who: squares}
          - remove
  lunar-heaven:
    sort: token
    most: 1
    icon: skull
    triggers: [{when: strike-ends, do: [set-hp: {to: 0, who: enemies}, gain: emptied, remove]}]
  emptied: {sort: token, most: 1, harmful: yes, icon: eviscerate, modifiers: [{grants: eviscerate}]}
gambits:
  - name: Offering
    die: 8
    rows:
      1-2: [stride, stride, inflict-violence, gatling]
      3-4: [stride, waste-the-land, deflect]
      5-6: [stride, grab, backbreaker, mighty-thew]
      7-8: [stride, overpower]
  - name: Walking Corpse
    die: 8
    rows:
      1-2: [stride, stride, inflict-violence, gatling]
      3-4: [stride, waste-the-land, deflect]
      5: [stride, grab, backbreaker, mighty-thew]
      6: [raise-earth, break-earth, stride, heaven-on-earth]
      7: [stride, overpower]
      8: [achieve-lunar-heaven]
