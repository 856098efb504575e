name: Forgotten Before the Door Shuts
type: charm
icon: invisible-face
tint: violet
system:
  description: >-
    You slide off the mind like a dream at breakfast. Your anima dims as though you had spent five fewer
    Peripheral motes, and for the scene no Charm can reveal your Principles, defences, health or motes.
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
