name: The Ledger Has a Limp
type: charm
icon: abacus
system:
  description: >-
    Honest figures walk evenly. This Bureaucracy roll has its difficulty lowered by 1. If it succeeds, the
    GM tells you where the money really goes and who signs for it.
  cost: { motes: 3 }
  trait: bureaucracy
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: ease, amount: 1 }
    - { kind: question, detail: "Where is the money really going, and who signs for it?", when: success }
