name: The Hand Betrays the Heart
type: charm
icon: love-letter
system:
  description: >-
    People sign their souls to everything that they write. A roll of Lore or Linguistics to study your
    target's writing has its difficulty lowered by 1. If it succeeds, learn their strongest Principle.
  cost: { motes: 3 }
  trait: linguistics
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  mostTargets: one
  effects:
    - { kind: ease, amount: 1 }
    - { kind: readPrinciples, amount: 1, when: success }
