name: Bones Like Quicksilver
type: charm
icon: snake
tint: silver
system:
  description: >-
    For a moment you are no shape at all. Slip out of a clinch and stand up, and the DV penalty of your last
    action ends.
  cost: { motes: 3 }
  trait: wits
  kinds: [lunar]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [Hare Between the Hounds]
  effects:
    - { kind: relieve, detail: clinched }
    - { kind: relieve, detail: prone }
    - { kind: recoverDv }
