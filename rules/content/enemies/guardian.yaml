style: sentinel
abilities: {hp: [6, 7, 8], brv: [3, 4, 5], fth: [3, 4, 5], pos: [5, 7, 9], res: [4, 5, 6], spd: [3, 4, 4]}
look:
  {body: broad, head: crocodile, dress: cuirass, weapon: hammer, shield: turtle-shell, back: cape, skin: "#5f7a54",
   cloth: "#8e1c38", metal: "#6c6880"}
traits:
  guard:
    triggers: [{when: leaving, who: enemies.adjacent, limit: fulmination, do: [true-hits: {who: subject}]}]
violences:
  hammer:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}
      - inflict: spd-1
actions:
  shield-up:
    do: [gain: shield-raised]
  stalwart:
    do: [grant: {more-block: 1}]
  taunt:
    do:
      - pull: {squares: 2, target: {fighter: 1, burst: 3}}
  guardian-aura:
    beats: 2
    do:
      - inflict: {status: guarded, lasts: source-next-end, who: allies.within(3)}
conditions:
  shield-raised: {sort: token, icon: defend, until: struck, modifiers: [{defends: stacks}]}
  guarded:
    sort: mark
    harmful: no
    most: 1
    icon: protect
    triggers: [{when: targeted, if: attacker != source and not source.is-granted(cannot-act), do: [redirect: source]}]
gambits:
  die: 10
  rows:
    1-3: [stride, stride, inflict-violence]
    4-6: [stride, inflict-violence, shield-up]
    7-9: [stalwart, taunt, inflict-violence]
    10: [stride, guardian-aura]
