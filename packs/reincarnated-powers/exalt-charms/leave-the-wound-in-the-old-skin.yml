name: Leave the Wound in the Old Skin
type: reincarnated-power
icon: snake-spiral
tint: silver
system:
  description: >-
    You pour yourself into another body, and do not bring everything along. Take one of your animal shapes
    that you are not wearing, and regain Health equal to 1 + your Essence. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Lunar
  cost: { motes: 4 }
  activation: free
  oncePer: scene
  minimums: [{ ability: Shapeshifting, rating: 2 }]
  effects:
    - { kind: shape }
    - { kind: heal, amount: 1, addsEssence: true, on: self }
