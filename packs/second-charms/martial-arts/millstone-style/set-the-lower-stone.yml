name: Set the Lower Stone
type: charm
icon: stone-block
tint: white
system:
  description: >-
    You settle, and the blow finds that it has struck part of the floor. Against an attack that would hit,
    add 3 to your soak. The DV penalty of your last action ends.
  cost: { motes: 2 }
  trait: martialArts
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 7
  effects:
    - { kind: soak, amount: 3 }
    - { kind: recoverDv }
