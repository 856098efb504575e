name: Sap Rising
type: reincarnated-power
icon: vine-leaf
tint: green
system:
  description: >-
    Green shoots stitch the wounds of everyone around you, and drop away in flower. You regain 2 Health, and
    so does each of your targets. It reaches as many allies as 2 + your Essence. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 5 }
  activation: simple
  oncePer: scene
  mostTargets: 2
  targetsAddEssence: true
  minimums: [{ ability: Wood, rating: 1 }]
  effects:
    - { kind: heal, amount: 2, on: both }
