name: Who Looks at Whom
type: charm
icon: look-at
system:
  description: >-
    You watch where their eyes go when a name is spoken. If this roll of Politics or Socialize succeeds,
    learn your target's two strongest Principles.
  cost: { motes: 3 }
  trait: politics
  minTrait: 1
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  mostTargets: one
  effects:
    - { kind: readPrinciples, amount: 2, when: success }
