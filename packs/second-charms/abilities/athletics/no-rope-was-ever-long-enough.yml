name: No Rope Was Ever Long Enough
type: charm
icon: breaking-chain
system:
  description: >-
    You breathe in, and whatever held you is suddenly too small. Break out of a clinch at once, without a
    roll.
  cost: { motes: 4 }
  trait: athletics
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [Borrow the Ox's Shoulders]
  effects:
    - { kind: relieve, detail: clinched }
