name: The Dead Do Not Flinch
type: charm
icon: half-dead
tint: blood
system:
  description: >-
    You stop pretending that the body matters. For the scene, ignore two points of wound penalty, and you
    cannot be stunned.
  cost: { motes: 4 }
  trait: survival
  kinds: [abyssal]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: One scene
  serves: any
  effects:
    - { kind: ignoreWounds, amount: 2 }
    - { kind: immunity, detail: stunned }
