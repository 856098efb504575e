name: Scythe of the Family Bones
type: reincarnated-power
icon: scythe
tint: blood
system:
  description: >-
    You draw a long curved rib from your own side, and it keeps on coming. Lose 1 Health. For the scene you
    wield a Medium weapon that deals 2 extra damage, needs no specialty, and cannot be knocked away. _Our
    addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 3 }
  activation: free
  duration: scene
  minimums: [{ ability: Close Combat, rating: 2 }]
  effects:
    - { kind: closeWeapon, amount: 2, text: "Bone scythe" }
    - { kind: harm, amount: 1, on: self }
