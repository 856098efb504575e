name: I Was Only Joking
type: charm
icon: drama-masks
system:
  description: >-
    Nothing that you say can be held against you, since you never quite said it. The penalty that this
    action puts on your DVs and MDVs is 2 smaller, so a social attack leaves none.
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
