name: Forgotten Before the Door Shuts
type: charm
icon: invisible-face
tint: violet
system:
  description: >-
    You slide off the mind like a dream at breakfast. Your anima dims by five motes, and for the scene
    Charms cannot read you.
  cost: { motes: 3 }
  trait: subterfuge
  kinds: [sidereal]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: One scene
  effects:
    - { kind: veil }
    - { kind: dimAnima, amount: 5 }
