name: Just One More Question
type: charm
icon: uncertainty
system:
  description: >-
    You are nearly out of the door when you turn round. If this Investigation social attack beats the
    target's MDV, the GM tells you what they are holding back.
  cost: { motes: 3 }
  trait: investigation
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  prerequisites: [The Coin Rings False]
  effects:
    - { kind: question, detail: "What are they holding back?", when: sway }
