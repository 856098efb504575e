name: Locks Are Only Shy
type: charm
icon: lockpicks
system:
  description: >-
    A little coaxing, and they all open up. This roll of Subterfuge, Larceny or Stealth has its difficulty
    lowered by 1, and you may reroll it once at no cost.
  cost: { motes: 3 }
  trait: subterfuge
  minTrait: 1
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: ease, amount: 1 }
    - { kind: reroll }
