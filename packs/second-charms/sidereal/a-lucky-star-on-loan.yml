name: A Lucky Star on Loan
type: charm
icon: falling-star
tint: violet
system:
  description: >-
    You move a small light two fingers to the left. For the scene, your target may reroll each Ability roll
    once at no cost.
  cost: { motes: 8, willpower: 1 }
  trait: expression
  kinds: [sidereal]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  serves: any
  prerequisites: [That Was Only the Rehearsal]
  mostTargets: one
  effects:
    - { kind: reroll, who: target }
