name: Ember in the Sleeve
type: charm
icon: flame
tint: red
system:
  description: >-
    Fire runs down your arm and along the steel. For the scene, anyone whom your Melee attacks wound must
    also resist two dice of fire at difficulty 3.
  cost: { motes: 4 }
  trait: melee
  kinds: [terrestrial]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: One scene
  effects:
    - { kind: venom, amount: 2, detail: fire }
