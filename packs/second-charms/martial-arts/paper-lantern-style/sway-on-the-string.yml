name: Sway on the String
type: charm
icon: asian-lantern
tint: red
system:
  description: >-
    The wind of the blow is enough to move you out of its way. Add 1 to your Dodge DV against one attack. If
    it misses in a battle, gain two extra dice for your next attack, as if you had aimed.
  cost: { motes: 2 }
  trait: martialArts
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 2
  effects:
    - { kind: dodge, amount: 1 }
    - { kind: aim, amount: 2, when: defence }
