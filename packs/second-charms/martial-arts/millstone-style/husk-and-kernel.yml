name: Husk and Kernel
type: charm
icon: crush
tint: white
system:
  description: >-
    The shell is the part that goes first. This Martial Arts attack ignores six points of armour soak, and
    rolls at least five dice of damage if it gets past the rest.
  cost: { motes: 4 }
  trait: martialArts
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [Millstone Form]
  effects:
    - { kind: sunder, amount: 6 }
    - { kind: minimum, amount: 5 }
