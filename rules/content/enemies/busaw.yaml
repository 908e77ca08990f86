style: sentinel
origin: dead
templates: [dead]
size: 2
abilities: {hp: [7, 8, 9], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look: {body: giant, head: ghoul, hair: wild, dress: barkcloth, weapon: club, shield: skull, back: basket,
       skin: "#a9b8a8", cloth: "#3c3850", accent: "#8a9a88", glow: "#9dffb8"}
traits:
  corpse-eater:
    modifiers: [{grants: eviscerate, for: enemies.adjacent}]
violences:
  throw-corpse:
    do:
      - attack: {reach: ranged, element: earth, ability: bravery, target: {any: 1, range: 3}}
      - inflict: spd-1
actions:
  diseased-body:
    do:
      - remove: {status: bane, pick: 1}
      - heal: {who: self}
  break-earth:
    beats: 2
    needs: everything.adjacent
    do:
      - let: {name: loose-objects, be: objects.adjacent - objects.in(blocking)}
      - let: {name: loose-rock, be: terrain(blocking).where(distance(it) = 1) - objects.ground}
      - attack:
          reach: melee
          element: earth
          ability: bravery
          target: {any: 1}
          modifiers: [{hits: 1, if: loose-objects - attack.targets or loose-rock}]
      - inflict: unbalance
      - if: loose-objects - targets or loose-rock
        do:
          - push: 1
          - {if: not moved, stop: }
          - let: {name: gap, be: vacated.free.first}
          - if: loose-objects - targets
            teleport: {who: (loose-objects - targets).in-play.first, to: gap}
            else: [terrain: {remove: blocking, who: loose-rock.first}, terrain: {add: blocking, who: gap}]
  corpse-omen:
    do:
      - summon: {kind: corpse, to: range(4)}
  consume:
    do:
      - choose: {target: {object: 1, where: it.is(corpse)}}
      - {if: not targets, stop: }
      - defeat: targets
      - heal: {amount: 2, who: self}
      - inflict: {status: daze, who: enemies.within(2)}
summons:
  corpse: {role: object}
gambits:
  die: 10
  rows:
    1-3: [stride, inflict-violence, deflect]
    4-6: [stride, inflict-violence, diseased-body]
    7-9: [stride, break-earth]
    10: [corpse-omen, stride, consume]
