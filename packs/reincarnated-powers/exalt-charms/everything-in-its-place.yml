name: Everything in Its Place
type: reincarnated-power
icon: telepathy
tint: brass
system:
  description: >-
    Loose stones and cutlery rise, sort themselves by size, and circle you. For the scene they are a Medium
    ranged weapon that needs no specialty and cannot be knocked away. Your face becomes as hard to read as
    theirs, for +1 Guile. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Infernal
  cost: { motes: 3 }
  activation: free
  duration: scene
  minimums: [{ ability: She Who Lives In Her Name, rating: 2 }]
  effects:
    - { kind: rangedWeapon, amount: 0, text: "Orbiting shards" }
    - { kind: guile, amount: 1 }
