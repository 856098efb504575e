name: On My Mark
type: reincarnated-power
icon: whistle
tint: white
system:
  description: >-
    You watch the field so that your friend does not have to. Spend your action to give one ally a held
    action, which they may take out of turn, and 2 extra dice on their next roll. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 4 }
  activation: simple
  mostTargets: 1
  minimums: [{ ability: Command, rating: 2 }]
  effects:
    - { kind: act, on: targets }
    - { kind: help }
