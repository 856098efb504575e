name: A Song for the Back Row
type: charm
icon: sing
system:
  description: >-
    Every listener is sure that you looked straight at them. This social attack, made with Expression or
    Performance, also addresses further opponents nearby, up to your Essence plus three.
  cost: { motes: 3 }
  trait: expression
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  effects:
    - { kind: crowd, amount: 3, plus: essence }
