name: "Eyes Shut, and Seeing"
type: charm
icon: blindfold
system:
  description: >-
    Darkness, din and hurry are only more things to notice. For the scene, ignore two dice of penalties on
    each Ability roll for an action of your own, other than those from wounds.
  cost: { motes: 4 }
  trait: awareness
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: One scene
  serves: any
  prerequisites: [Listening to the Dust]
  effects:
    - { kind: ignorePenalties, amount: 2 }
