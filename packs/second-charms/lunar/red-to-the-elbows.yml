name: Red to the Elbows
type: charm
icon: enrage
tint: silver
system:
  description: >-
    The thinking part of you steps back and shuts the gate. For the scene, your Strength is two dots higher,
    you ignore four points of wound penalty, and you cannot be stunned.
  cost: { motes: 7, willpower: 1 }
  trait: strength
  kinds: [lunar]
  minTrait: 4
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: One scene
  serves: any
  prerequisites: [Take the Hamstring]
  effects:
    - { kind: ignoreWounds, amount: 4 }
    - { kind: raise, amount: 2, detail: strength }
    - { kind: immunity, detail: stunned }
