name: Listening to the Dust
type: charm
icon: human-ear
system:
  description: >-
    You hear motes settle and thread stretch. For the scene, add two dice to Awareness rolls. They count
    against your dice cap.
  cost: { motes: 3 }
  trait: awareness
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK]
  duration: One scene
  speed: 5
  dvPenalty: 1
  effects:
    - { kind: dice, amount: 2 }
