name: Raised in a Morning
type: reincarnated-power
icon: stone-tower
system:
  description: >-
    The masons arrive with their tools, and find you sweeping up. One of your Projects that is paid for
    gains as many weeks of work as 3 + your Essence. Any obstruction that it passes must still be rolled.
    _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Solar
  cost: { motes: 6 }
  activation: simple
  oncePer: story
  minimums: [{ ability: Craft, rating: 2 }]
  effects:
    - { kind: project, amount: 3, addsEssence: true }
