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
    needs: fighters.adjacent
    do:
      - either:
          Use bare hands:
            - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
            - inflict: unbalance
          Swing something:
            - choose:
                who:
                  is: >-
                    objects.within(1).where(not it.is-granted(cannot-be-moved)) +
                    terrain(blocking).within(1).where(not it.on(objects))
                  reads: movable object or square of blocking terrain in burst 1
                count: 1
                as: load
            - {if: not targets, stop: }
            - attack: {reach: melee, element: earth, ability: bravery, target: {fighter: 1}, modifiers: [{hits: 1}]}
            - inflict: unbalance
            - push: 1
            - {if: not moved, stop: }
            - if: load.is(object)
              teleport: {who: load, to: vacated, must: yes, lifts: yes}
              else: [terrain: {remove: blocking, who: load}, terrain: {add: blocking, who: vacated.first}]
              reads: set the load down on the square left behind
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
