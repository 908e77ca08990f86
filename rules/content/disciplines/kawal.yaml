style: sentinel
hp: 10
ready-made:
  name: Dagna
  favours: [brv, pos, res]
  anting-anting: [steel-taming, godtree-kalasagdako, parrying-palisay, iron-skin-mutya]
  look: {body: broad, head: bamboofolk, dress: cuirass, headwear: kupya, weapon: spear, shield: kalasag, back: cape, skin: "#b5764a", cloth: "#2c66c4", metal: "#d3dde6"}
traits:
  perfect-lokapala-shield:
    modifiers:
      - hit-only-on: 7
        for: enemies.within(2)
        if:
          is: not it.has(mark) and target != self and not self.among(attack.targets)
          reads: they have no Mark and do not target you
  lakapati-guardian:
    note: this works once per Fulmination
    triggers:
      - when: leaving
        who: enemies.within(2)
        moves: [stride, rush]
        if: {is: not self.has(guardian-spent), reads: ""}
        do: &punish [gain: guardian-spent, hits: {who: subject}]
      - when: attacking
        who: enemies.within(2)
        if:
          is: not self.has(guardian-spent) and not attack.targets.has(perfect-lokapala-shield)
          reads: it targets nobody with Perfect Lokapala Shield
        do: *punish
  gajasangkras-meditation:
    name: Gajasangkra's Meditation
    triggers:
      - when: being-forced
        may: yes
        do:
          - roll: 8
          - {if: roll >= 4, cancel: }
violences:
  shield-bash:
    do:
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
      - push: 1 + teeth(7)
      - rush: moved
  skewer:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {line: 2}}
  shield-charge:
    do:
      - rush: {squares: 3, straight: yes, rams: yes}
      - push: {squares: 1 + speed-left, who: rammed}
      - grant: {defends: 1}
techniques:
  kitasambas-shield:
    name: Kitasamba's Shield
    do: [gain: guardian-stance]
    upgrades:
      footwork: {then: [gain: guardian-footwork]}
      riposte: {then: [gain: guardian-riposte]}
  krishawisus-hammer:
    name: Krishawisu's Hammer
    prerequisites: [kitasambas-shield]
    do:
      - rush: 1
      - attack: {reach: melee, element: earth, ability: bravery, target: {any: 1}}
    upgrades:
      taunt: {then: [choose: {who: targets.in-play, count: 1}, inflict: provoke]}
      sweep: {change: [attack: {target: {blast: 3}}]}
  rayasaiwas-vigil:
    name: Rayasaiwa's Vigil
    prerequisites: [kitasambas-shield]
    do: [gain: vigil-token]
    upgrades:
      hasten:
        then:
          - rush: 3
          - {if: allies.adjacent, grant: {block: 1}}
  imawasuras-lance:
    name: Imawasura's Lance
    prerequisites: [krishawisus-hammer]
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {line: 2}}
      - inflict: {status: stop, stacks: 1 + teeth(7)}
      - inflict: {status: bleed, stacks: 1 + teeth(8)}
    upgrades:
      lengthen: {change: [attack: {target: {line: 3}}]}
      charge: {first: [rush: {squares: 2, straight: yes}]}
  kedatupatyas-imposition:
    name: Kedatupatya's Imposition
    prerequisites: [rayasaiwas-vigil]
    do:
      - inflict: {status: provoke, stacks: 2, target: {fighter: 1}}
    upgrades:
      hold-fast: {then: [inflict: held-fast]}
      howl: {change: [inflict: {target: {enemy: all}}]}
enlightenment:
  rudrakashas-vow:
    name: Rudrakasha's Vow
    prerequisites: [imawasuras-lance, kedatupatyas-imposition]
    passive: increased-vitality
    needs: strike >= 3
    do:
      - inflict: {status: bulu, target: {fighter: 1, range: 3}}
      - {if: targets, gain: {status: [bulu, bulu-strength], source: targets}}
      - {if: targets.among(friends - to-be-protected), worth: -9}
conditions:
  guardian-spent:
    name: a spent guard
    lasts: this-fulmination
    until: {when: starts, who: fighters, order: -9}
    note: has already done this in this Fulmination
  guardian-stance:
    sort: stance
    until: attacking
    modifiers: [{double-defend-on: 8}]
  guardian-footwork:
    part-of: guardian-stance
    worth: 0.2
    triggers: [{when: attacked, if: guard-teeth(8), may: yes, do: [rush: guard-teeth(8)]}]
  guardian-riposte:
    part-of: guardian-stance
    triggers: [{when: struck, if: low-teeth(3), do: [hits: {count: low-teeth(3), who: attacker}]}]
  vigil-token:
    sort: token
    triggers:
      - when: targeted
        who: allies.adjacent
        if: attacker != self
        may: yes
        do: [swap: subject, spend, redirect: self]
  held-fast:
    sort: token
    harmful: yes
    most: 1
    part-of: provoke
    triggers: [{when: leaving, if: self.adjacent(source.in-play), do: [hits: {who: self}]}]
  increased-vitality:
    triggers: [{when: starts, do: [grant: {block: 1}]}]
  bulu:
    sort: token
    most: 1
    icon: melee
    modifiers:
      - {grants: cannot-target, if: target != source}
      - {grants: cannot-target, incoming: yes, if: {is: attacker != source, reads: anyone but the giver does it}}
      - {grants: immune, if: {is: attacker != source, reads: anyone but the giver deals them}}
    triggers: [{when: suffering, if: {is: other != source, reads: it is not by the giver}, do: [cancel]}]
    until: [downed, {when: downed, who: source}, {when: defeated, who: source}]
  bulu-strength:
    part-of: bulu
    worth: 3
    modifiers: [{brv: 1, fth: 1, pos: 1, res: 1, spd: 1}]
