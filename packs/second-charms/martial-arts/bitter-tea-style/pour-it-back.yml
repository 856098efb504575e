name: Pour It Back
type: charm
icon: pouring-pot
tint: green
system:
  description: >-
    You accept the blow with both hands and set it down. In Bitter Tea Form, add 2 to your Parry DV against
    one attack. If it misses, regain two motes, and the DV penalty of your last action ends.
  cost: { motes: 4 }
  trait: martialArts
  minTrait: 5
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 2
  needsActive: Bitter Tea Form
  prerequisites: [The Tongue Goes Numb]
  effects:
    - { kind: parry, amount: 2 }
    - { kind: motes, amount: 2, when: defence }
    - { kind: recoverDv, when: defence }
