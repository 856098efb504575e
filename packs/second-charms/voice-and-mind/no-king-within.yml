name: No King Within
type: charm
icon: crenel-crown
system:
  description: >-
    There is one throne in your heart, and it is taken. One social attack fails against you, however many
    successes it has.
  cost: { motes: 6, willpower: 1 }
  trait: integrity
  minTrait: 5
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK, Perfect, Social]
  duration: Instant
  step: 2
  prerequisites: [Still Water Mind]
  effects:
    - { kind: perfectResolve }
