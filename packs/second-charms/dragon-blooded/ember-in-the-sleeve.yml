name: Ember in the Sleeve
type: charm
icon: flame
tint: red
system:
  description: >-
    Fire runs down your arm and along the steel. For the scene, anyone whom your Melee attacks wound must
    also resist fire that deals two dice of damage, with Stamina + Resistance at difficulty 3.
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
