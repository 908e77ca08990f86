style: sentinel
rank: chief
abilities: {hp: 6, brv: [5, 6, 7], fth: [5, 6, 7], pos: [5, 6, 7], res: [3, 4, 5], spd: 4}
look:
  {body: giant, head: gold-mask, dress: regalia, headwear: spired-helm, weapon: panabas, shield: kalasag,
   back: war-flags, skin: "#8a5838", cloth: "#6a1c3c", accent: "#2a2030", metal: "#d8a850"}
traits:
  verumkai-master:
    immune-to: [unbalance, stun]
  perfect-vadivu:
    triggers:
      - when: attacked
        who: self
        by: enemies
        may: yes
        limit: fulmination
        do:
          - attack: {reach: melee, element: metal, ability: bravery, who: other}
          - inflict: marked
  pervasive-kalari:
    modifiers: [{grants: spd-1, for: enemies.has(mark)}]
  phases:
    triggers: [{when: staggered, if: self.phase = 1, do: [become: {phase: 2}]}]
violences:
  kali-panabas:
    do:
      - attack: {reach: melee, element: metal, ability: bravery, target: {any: chosen, blast: 2}}
      - inflict: marked
actions:
  distract:
    do: [inflict: {status: provoke, target: {fighter: 1, range: 2}}]
  makapulao-facet:
    do: [inflict: {status: slow, target: {fighter: 1, range: 2}}]
  shield-up:
    do: [gain: {status: pos+1, lasts: next-end}]
  laho-swallows-the-sun:
    beats: 4
    do: [gain: sun-swallowing-stance]
  barricade:
    beats: 2
    do: [grant: {defends: 2}]
  pagwaagans-blessing:
    name: Pagwaagan's Blessing
    do:
      - choose: {target: {fighter: 1, range: sight}}
      - teleport: {to: target.around}
  lakanbakods-wall:
    name: Lakanbakod's Wall
    beats: 2
    do: [wall: {who: previous-targets}]
  wisnu-ward:
    beats: 2
    do: [grant: {block: 5}, gain: wisnus-ward]
  durgas-call-to-glory:
    name: Durga's Call to Glory
    do: [stride, inflict: {status: provoke, who: enemies.adjacent}]
  haris-glory:
    name: Hari's Glory
    beats: 4
    do: [inflict: {status: called-to-glory, who: enemies}]
conditions:
  sun-swallowing-stance:
    name: Sun-Swallowing Stance
    sort: stance
    worth: 3
    modifiers: [{pos: 1, res: 1}]
    triggers:
      - when: enters
        who: enemies.adjacent
        do:
          - remove
          # Two bodies can share their conditions, so each Aloft remembers which one went up.
          - each: {of: self + subject, do: [inflict: {status: aloft, remember: {lifted-body: target}}]}
          - leave: {until: return, who: self + subject}
  aloft:
    harmful: yes
    most: 1
    triggers: [{when: strike-starts, do: [return: lifted-body, true-hits: {count: 4, who: self}, remove]}]
  wisnus-ward:
    name: Wisnu Ward
    sort: token
    most: 1
    icon: block
    until: [{when: hurt, if: self.block = 0}]
    triggers: [{when: targeted, if: self.block, do: [true-hits: {who: attacker}]}]
  called-to-glory:
    sort: mark
    lasts: battle
    most: 1
    worth: 2
    modifiers:
      - {grants: provoke, if: "not self.has-from(provoke, fighters - source)"}
      - {attack-teeth: 1, incoming: yes, if: attacker = source}
    triggers:
      - {when: gained, of: called-to-glory, do: [remove: provoke]}
      - {when: hurt, who: source, by: self, do: [gain: drawn-blood]}
      - {when: ends, if: not self.has(drawn-blood), do: [true-hits: {who: self}]}
  drawn-blood: {lasts: this-fulmination, most: 1, worth: 0, note: has hurt the Navadikpala}
gambits:
  - name: Channel Rudra
    die: 10
    rows:
      1-3: [stride, stride, inflict-violence, shove]
      4-6: [stride, inflict-violence, distract, shove]
      7-8: [stride, inflict-violence, makapulao-facet, shield-up]
      9-10: [laho-swallows-the-sun]
  - name: Ninth Direction of Siva
    die: 10
    rows:
      1-2: [stride, inflict-violence, barricade]
      3-4: [laho-swallows-the-sun]
      5-6: [pagwaagans-blessing, lakanbakods-wall]
      7-8: [wisnu-ward, durgas-call-to-glory]
      9-10: [haris-glory]
