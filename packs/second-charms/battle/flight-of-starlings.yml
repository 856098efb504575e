name: Flight of Starlings
type: charm
icon: arrow-cluster
system:
  description: >-
    Three shafts leave the hand and wheel together. Make three ranged attacks in one action, with no flurry
    penalty and whatever the weapon's Rate. The action does not lower your DV.
  cost: { motes: 5, willpower: 1 }
  trait: ranged
  minTrait: 4
  minEssence: 2
  type: extraAction
  keywords: [Combo-OK, Obvious]
  duration: Instant
  prerequisites: [Arrow Finds the Gap]
  effects:
    - { kind: attacks, amount: 3 }
    - { kind: poise, amount: 1 }
