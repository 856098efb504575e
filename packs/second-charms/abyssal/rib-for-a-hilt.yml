name: Rib for a Hilt
type: charm
icon: bone-knife
tint: blood
system:
  description: >-
    You reach into your side and draw. For the scene you hold a blade of bone with lethal damage of your
    Essence plus five. Your Melee hits that get past soak roll at least four dice of damage.
  cost: { motes: 3, health: 1 }
  trait: melee
  kinds: [abyssal]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: One scene
  prerequisites: [The Dead Do Not Flinch]
  effects:
    - { kind: weapon, amount: 5, plus: essence, detail: blade }
    - { kind: minimum, amount: 4 }
