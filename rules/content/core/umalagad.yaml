conditions:
  waived:
    name: The Umalagad's Leave
    sort: token
    most: 1
    icon: thunderbolt
    until: acted
    mutes: [bane]
    modifiers:
      - {spd: 20, range: 128}
      - grants: [flies, endless-range, ignores-blocking, ignores-screens, ignores-provoke]
