name: On Your Feet
type: charm
icon: bugle-call
system:
  description: >-
    Your voice has a hand in it, and the hand has them by the collar. You and your allies nearby stand up at
    once, and stop being stunned.
  cost: { motes: 3 }
  trait: command
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: relieve, detail: prone, who: allies }
    - { kind: relieve, detail: stunned, who: allies }
