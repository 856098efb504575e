name: Open for Business
type: reincarnated-power
icon: beer-stein
tint: red
system:
  description: >-
    This art was worked out by innkeepers, who cannot leave and may not kill the customers. For the scene
    any stool, ladle or wet towel is a Medium weapon for you, and needs no specialty. You have heard it all
    before, which gives +1 Resolve. _Our addition._
  source: technique
  tier: lesser
  cost: { motes: 3 }
  activation: free
  duration: scene
  style: Last Orders Style
  minimums: [{ ability: Endurance, rating: 1 }]
  effects:
    - { kind: closeWeapon, amount: 0, text: "Whatever is to hand" }
    - { kind: resolve, amount: 1 }
