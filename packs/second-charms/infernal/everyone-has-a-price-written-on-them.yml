name: Everyone Has a Price Written on Them
type: charm
icon: price-tag
tint: brass
system:
  description: >-
    It is on the forehead, in quite large letters. Learn your target's two strongest Principles.
  cost: { motes: 4 }
  trait: politics
  kinds: [infernal]
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  mostTargets: one
  effects:
    - { kind: readPrinciples, amount: 2 }
