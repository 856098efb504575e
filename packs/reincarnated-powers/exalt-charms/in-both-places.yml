name: In Both Places
type: reincarnated-power
icon: mirror-mirror
tint: black
system:
  description: >-
    You went left and you also went right, and you see no need to choose yet. For a round one ally uses your
    DV if it is higher, and they add 2 dice to their next roll. You end up one range band from where you
    were, in any direction. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Nocturnal
  cost: { motes: 4 }
  activation: reflexive
  mostTargets: 1
  minimums: [{ ability: Paradox, rating: 2 }]
  effects:
    - { kind: guard }
    - { kind: help }
    - { kind: move, amount: 1, on: self }
