name: Find the Bad Rivet
type: charm
icon: armor-downgrade
system:
  description: >-
    You can see where the armourer got tired. This attack ignores armour soak equal to your Essence plus
    one.
  cost: { motes: 3 }
  trait: craft
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  prerequisites: [Whetstone Thumb]
  effects:
    - { kind: sunder, amount: 1, plus: essence }
