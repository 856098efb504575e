name: The Maul of the First Smith
type: charm
icon: flat-hammer
system:
  description: >-
    You borrow the hammer that beat out the sky. For the scene you hold a piercing maul with accuracy +1,
    and bashing damage of your Essence plus six.
  cost: { motes: 6 }
  trait: craft
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Find the Bad Rivet]
  effects:
    - { kind: weapon, amount: 6, plus: essence, detail: hammer }
