name: A Coal of Daybreak
type: charm
icon: sunrise
system:
  description: >-
    Your caste mark warms the faces of your friends. For the scene, you and your allies nearby add 1 to
    MDVs, and two successes against being stunned.
  cost: { motes: 3 }
  trait: presence
  kinds: [solar]
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: Instant
  effects:
    - { kind: resistance, amount: 2, detail: stunned, who: allies }
    - { kind: mdv, amount: 1, who: allies }
