name: Tithe of the Unseen
type: charm
icon: marrow-drain
system:
  description: >-
    The wound is small, and what leaks from it is not blood. If this attack hits, the target loses motes
    equal to your Essence plus two.
  cost: { motes: 2 }
  trait: occult
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  prerequisites: [Iron Remembers the Ghost]
  effects:
    - { kind: drainMotes, amount: 2, plus: essence, who: target, when: hit }
