name: Whetstone Thumb
type: charm
icon: sword-smithing
system:
  description: >-
    You run a thumb along a friend's edge, and it remembers being new. For the scene, your target adds 2 to
    the raw damage of their attacks.
  cost: { motes: 4 }
  trait: craft
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  serves: any
  mostTargets: one
  effects:
    - { kind: damage, amount: 2, who: target }
