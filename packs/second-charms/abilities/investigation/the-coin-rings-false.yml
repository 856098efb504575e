name: The Coin Rings False
type: charm
icon: two-coins
system:
  description: >-
    A lie lands on the table with a duller sound. The GM tells you whether your target has just lied, and
    you learn their strongest Principle.
  cost: { motes: 3 }
  trait: investigation
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  mostTargets: one
  effects:
    - { kind: question, detail: "Was that a lie?" }
    - { kind: readPrinciples, amount: 1 }
