name: Words That Leave a Mark
type: charm
icon: shouting
system:
  description: >-
    What you ask goes on being asked, inside them, all night. A social attack made with Presence becomes
    unnatural influence, which takes 2 Willpower to resist.
  cost: { motes: 5, willpower: 1 }
  trait: presence
  minTrait: 4
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK, Compulsion, Social]
  duration: Instant
  prerequisites: [Voice Like a Temple Gong]
  effects:
    - { kind: resistCost, amount: 2 }
