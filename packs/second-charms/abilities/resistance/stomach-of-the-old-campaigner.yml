name: Stomach of the Old Campaigner
type: charm
icon: poison-bottle
system:
  description: >-
    You have eaten worse and been hit harder. Add three successes when you resist poison, and two when you
    resist being stunned.
  trait: resistance
  minTrait: 3
  minEssence: 2
  type: permanent
  duration: Permanent
  prerequisites: [Deep-Rooted Body]
  effects:
    - { kind: resistance, amount: 3, detail: poison }
    - { kind: resistance, amount: 2, detail: stunned }
