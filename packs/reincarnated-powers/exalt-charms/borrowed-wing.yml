name: Borrowed Wing
type: reincarnated-power
icon: feathered-wing
tint: silver
system:
  description: >-
    You grow the wings of a bird that you have hunted, and fly as well as it did. For the scene you have +1
    Evasion, and a Dash does not lower your DV. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: free
  duration: scene
  minimums: [{ ability: Shapeshifting, rating: 1 }]
  lineage: Lunar
  effects:
    - { kind: evasion, amount: 1 }
    - { kind: sureFooted }
