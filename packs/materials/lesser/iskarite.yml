name: Iskarite
type: material
icon: mirror-mirror
tint: silver
system:
  description: >-
    Northern islanders blend lead, silver and quicksilver into this humble relative of moonsilver. It
    reflects like a looking glass, except where dull grey clouds hang under the surface.


    Its bearer can use it as a mirror, and adds 2 dice to notice an ambush or anyone behind them. That
    includes the Join Battle roll in an ambush.


    *This quirk is this project's own.*
  tier: lesser
  family: iskarite
  resources: 4
  quirk:
    when: to notice an ambush or someone behind you
    effects: [{ kind: dice, value: 2 }]
