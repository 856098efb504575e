name: Too Hot to Handle
type: reincarnated-power
icon: fire-silhouette
tint: red
system:
  description: >-
    Flames run up your arms and settle on your shoulders like a cloak. For the scene, anyone who attacks you
    from Close range loses 1 Health. Claim it on the card of their attack, at no further cost. The card
    offers it at any range, so the table judges whether they are close enough. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 4 }
  activation: free
  duration: scene
  rolls: attack
  minimums: [{ ability: Fire, rating: 2 }]
  effects:
    - { kind: harm, amount: 1, when: struck }
