name: The Shaft Already Loosed
type: charm
icon: high-shot
system:
  description: >-
    The hit came first, and the shot merely explains it. Roll a ranged attack as usual; if it would miss, it
    hits as if it had four successes to spare.
  cost: { motes: 3, willpower: 1 }
  trait: ranged
  minTrait: 5
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Obvious, Perfect]
  duration: Instant
  prerequisites: [Arrow Finds the Gap]
  effects:
    - { kind: certain, amount: 4 }
