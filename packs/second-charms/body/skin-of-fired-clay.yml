name: Skin of Fired Clay
type: charm
icon: stone-wall
system:
  description: >-
    Your anima bakes you hard as a kiln brick. For the scene, add your Essence plus two to your soak.
  cost: { motes: 5 }
  trait: resistance
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 5
  dvPenalty: 1
  effects:
    - { kind: soak, amount: 2, plus: essence }
