name: I Was Only Joking
type: charm
icon: drama-masks
system:
  description: >-
    Nothing that you say can be held against you, since you never quite said it. This action lowers your DVs
    and MDVs by two less than usual.
  cost: { motes: 2 }
  trait: politics
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  serves: any
  effects:
    - { kind: poise, amount: 2 }
