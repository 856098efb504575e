name: Plumage for the Occasion
type: charm
icon: feather-necklace
tint: silver
system:
  description: >-
    You grow whatever this particular audience finds irresistible. Your Appearance is two dots higher for
    the scene.
  cost: { motes: 4 }
  trait: appearance
  kinds: [lunar]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: One scene
  effects:
    - { kind: raise, amount: 2, detail: appearance }
