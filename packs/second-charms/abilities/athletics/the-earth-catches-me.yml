name: The Earth Catches Me
type: charm
icon: falling-leaf
system:
  description: >-
    You and the ground have an understanding. For the scene, no fall can harm you.
  cost: { motes: 2 }
  trait: athletics
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: One scene
  effects:
    - { kind: immunity, detail: fall }
