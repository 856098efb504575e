name: Fray the Thread
type: reincarnated-power
icon: yarn
tint: violet
system:
  description: >-
    You pick at the strand of a life, and it thins without a blow being landed. Add 1 die to this Maneuver.
    It hurts any target as it would a Lesser Foe, taking 1 Health for each success above their DV. _Our
    addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 3 }
  activation: supplemental
  rolls: maneuver
  minimums: [{ ability: Endings, rating: 2 }]
  effects:
    - { kind: wounding }
    - { kind: dice, amount: 1 }
