name: Blade of Plain Daylight
type: reincarnated-power
icon: sparkling-sabre
system:
  description: >-
    Close your hand on a sunbeam, and it has a hilt. For the scene you wield a Medium weapon that deals 1
    extra damage. It needs no specialty, and nobody can knock it from your hand. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Solar
  cost: { motes: 2 }
  activation: free
  duration: scene
  minimums: [{ ability: Close Combat, rating: 2 }]
  effects:
    - { kind: closeWeapon, amount: 1, text: "Daylight blade" }
