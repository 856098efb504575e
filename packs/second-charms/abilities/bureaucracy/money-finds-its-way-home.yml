name: Money Finds Its Way Home
type: charm
icon: coins-pile
system:
  description: >-
    You call in small debts that everyone else had forgotten. Once a scene, after a day of letters, restore
    one dot of Resources that a purchase has used up.
  cost: { motes: 8, willpower: 1 }
  trait: bureaucracy
  minTrait: 3
  minEssence: 2
  type: simple
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  prerequisites: [The Ledger Has a Limp]
  effects:
    - { kind: recoup, amount: 1 }
