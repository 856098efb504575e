name: The Look That Ends the Argument
type: charm
icon: angry-eyes
system:
  description: >-
    You stop smiling. Your target rolls Valour at difficulty 2. If they fail, they lose two dice from every
    roll for the scene.
  cost: { motes: 4 }
  trait: presence
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Emotion]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [Voice Like a Temple Gong]
  mostTargets: one
  effects:
    - { kind: trial, amount: 2, detail: valour, who: target }
    - { kind: hinder, amount: 2, detail: all, who: target, when: failure }
