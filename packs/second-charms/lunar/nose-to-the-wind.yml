name: Nose to the Wind
type: charm
icon: sniffing-dog
tint: silver
system:
  description: >-
    The air tells you who was here and what they feared. Add one automatic success to a Perception roll. It
    also ignores two dice of penalties, such as those for darkness.
  cost: { motes: 2 }
  trait: perception
  kinds: [lunar]
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: success, amount: 1 }
    - { kind: ignorePenalties, amount: 2 }
