name: Room at My Fire
type: charm
icon: camp-cooking-pot
system:
  description: >-
    Where you make camp, the wind goes round. For the scene, you and your allies nearby add three successes
    against cold, heat and drowning, and heal twice as fast while resting.
  cost: { motes: 6 }
  trait: survival
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  prerequisites: [Any Weather Is Home]
  effects:
    - { kind: resistance, amount: 3, detail: environment, who: allies }
    - { kind: healing, amount: 1, who: allies }
