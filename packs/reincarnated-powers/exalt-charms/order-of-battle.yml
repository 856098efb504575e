name: Order of Battle
type: reincarnated-power
icon: chess-knight
tint: red
system:
  description: >-
    You have seen the plan of this fight in the stars, and you pencil in a correction. As many allies as 1 +
    your Essence, or you alone, gain 1 Impulse and move 4 higher in the order from the next round. _Our
    addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 3 }
  activation: free
  oncePer: scene
  mostTargets: 1
  targetsAddEssence: true
  minimums: [{ ability: Battles, rating: 1 }]
  effects:
    - { kind: hasten, amount: 4, on: either }
    - { kind: impulse, amount: 1, on: either }
