name: I Know a Shortcut
type: reincarnated-power
icon: trail
tint: white
system:
  description: >-
    You taste the wind and squint at a hill. Name a destination, and the GM tells you the safest way there
    and what waits on the quickest. You and each companion whom you target add 2 dice to your next roll.
    _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  oncePer: day
  minimums: [{ ability: Navigation, rating: 2 }]
  effects:
    - { kind: ask, text: "What is the safest way there, and what waits on the quickest?" }
    - { kind: help, on: both }
