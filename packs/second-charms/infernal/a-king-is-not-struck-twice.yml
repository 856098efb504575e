name: A King Is Not Struck Twice
type: charm
icon: crowned-skull
tint: brass
system:
  description: >-
    The insolence of it is what you will remember. You have Hardness 10 against one attack, and may
    counterattack it. If it misses, the DV penalty of your last action ends.
  cost: { motes: 5 }
  trait: presence
  kinds: [infernal]
  minTrait: 4
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK, Obvious, Counterattack]
  duration: Instant
  step: 2
  prerequisites: [Brass Under the Skin]
  effects:
    - { kind: hardness, amount: 10 }
    - { kind: counter }
    - { kind: recoverDv, when: defence }
