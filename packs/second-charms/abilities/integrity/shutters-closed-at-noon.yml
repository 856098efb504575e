name: Shutters Closed at Noon
type: charm
icon: locked-heart
system:
  description: >-
    You keep your heart in a back room. While the motes stay committed, Charms that read Principles or
    figures learn nothing from you.
  cost: { motes: 3 }
  trait: integrity
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: One day
  effects:
    - { kind: veil }
