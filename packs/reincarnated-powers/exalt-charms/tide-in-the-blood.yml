name: Tide in the Blood
type: reincarnated-power
icon: moon-bats
tint: silver
system:
  description: >-
    Your flesh comes back as the moon does, however often it is cut away. For the scene you regain 2 Health
    as each of your turns begins, so long as you are still standing. _Our addition._
  source: exaltCharm
  tier: greater
  lineage: Lunar
  cost: { motes: 6 }
  activation: free
  duration: scene
  minimums: [{ ability: Endurance, rating: 3 }]
  effects:
    - { kind: heal, amount: 2, on: self, when: turn }
