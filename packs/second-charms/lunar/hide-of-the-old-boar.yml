name: Hide of the Old Boar
type: charm
icon: boar
tint: silver
system:
  description: >-
    Every scar that you ever earned thickens at once. For the scene, add your Stamina to your soak, and two
    successes when you resist being knocked down.
  cost: { motes: 4 }
  trait: stamina
  kinds: [lunar]
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: One scene
  speed: 5
  dvPenalty: 1
  effects:
    - { kind: soak, amount: 0, plus: trait }
    - { kind: resistance, amount: 2, detail: prone }
