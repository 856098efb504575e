name: Borrow the Ox's Shoulders
type: charm
icon: biceps
system:
  description: >-
    Seams split, and the floor creaks under you. Your Strength is two dots higher for the scene.
  cost: { motes: 5 }
  trait: athletics
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  effects:
    - { kind: raise, amount: 2, detail: strength }
