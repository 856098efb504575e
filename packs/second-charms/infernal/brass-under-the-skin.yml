name: Brass Under the Skin
type: charm
icon: metal-scales
tint: brass
system:
  description: >-
    A scratch shows the green metal of the demon city. For the scene, you have Hardness 4 and add 2 to your
    soak.
  cost: { motes: 5 }
  trait: survival
  kinds: [infernal]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: One scene
  effects:
    - { kind: hardness, amount: 4 }
    - { kind: soak, amount: 2 }
