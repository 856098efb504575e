name: Teeth Under the Smile
type: charm
icon: bestial-fangs
tint: silver
system:
  description: >-
    Your hands remember some other use. For the scene you have claws with Speed 4, accuracy +2, and lethal
    damage of your Essence plus two.
  cost: { motes: 3 }
  trait: strength
  kinds: [lunar]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: One scene
  effects:
    - { kind: weapon, amount: 2, plus: essence, detail: claws }
