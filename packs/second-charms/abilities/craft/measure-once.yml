name: Measure Once
type: charm
icon: measure-tape
system:
  description: >-
    Your eye is truer than the rule. This roll of Occult or Craft cannot botch, and you may reroll it once
    at no cost.
  cost: { motes: 4 }
  trait: craft
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [A Week Between Two Bells]
  effects:
    - { kind: reroll }
    - { kind: noBotch }
