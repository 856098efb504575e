name: Bitter Cup
type: reincarnated-power
icon: herbs-bundle
tint: white
system:
  description: >-
    It tastes like a burnt boot, and whatever was wrong leaves in disgust. You or one patient are freed of
    every hold, hindrance and hostile Power, such as a poison, and have +1 Soak for the scene. _Our
    addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  mostTargets: 1
  minimums: [{ ability: Medicine, rating: 2 }]
  effects:
    - { kind: free }
    - { kind: soak, amount: 1, on: either, lasts: scene }
