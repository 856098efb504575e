name: I Did This Tomorrow
type: reincarnated-power
icon: fast-forward-button
tint: black
system:
  description: >-
    You borrow a moment from next week, when you expect to be less busy. Gain a held action, which you may
    take at any point before your next turn. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Nocturnal
  cost: { motes: 5, impulse: 2 }
  activation: reflexive
  oncePer: scene
  minimums: [{ ability: Time, rating: 2 }]
  effects:
    - { kind: act }
