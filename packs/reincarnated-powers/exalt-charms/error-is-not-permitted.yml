name: Error Is Not Permitted
type: reincarnated-power
icon: crystal-cluster
tint: brass
system:
  description: >-
    A ring of glass spheres turns once behind your head, and the mistake is filed down to fit. After a roll,
    reroll up to 2 of its failed dice. The cold of it dims your anima by a step. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 2 }
  activation: reflexive
  minimums: [{ ability: She Who Lives In Her Name, rating: 1 }]
  effects:
    - { kind: reroll, amount: 2 }
    - { kind: dim, amount: 1 }
