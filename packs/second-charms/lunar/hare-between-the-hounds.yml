name: Hare Between the Hounds
type: charm
icon: rabbit
tint: silver
system:
  description: >-
    Your spine bends in a way that it borrowed from something hunted. Add 2 to your Dodge DV against one
    attack. If it misses, the DV penalty of your last action ends.
  cost: { motes: 2 }
  trait: dexterity
  kinds: [lunar]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 2
  effects:
    - { kind: dodge, amount: 2 }
    - { kind: recoverDv, when: defence }
