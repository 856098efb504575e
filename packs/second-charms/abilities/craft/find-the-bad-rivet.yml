name: Find the Bad Rivet
type: charm
icon: armor-downgrade
system:
  description: >-
    You can see where the armourer got tired. This attack ignores armour soak equal to your Ability plus
    two.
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
    - { kind: sunder, amount: 2, plus: trait }
