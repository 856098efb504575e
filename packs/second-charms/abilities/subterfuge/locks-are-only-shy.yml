name: Locks Are Only Shy
type: charm
icon: lockpicks
system:
  description: >-
    A little coaxing, and they all open up. This roll of Subterfuge, Larceny or Stealth is one difficulty
    easier, and you may reroll it for nothing.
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
