name: The Day Is Not Over
type: reincarnated-power
icon: sundial
system:
  description: >-
    You call your companions by name, and the sun stands still for them. As many allies as your Essence each
    gain 2 Impulse and a held action, which they may take at any moment before their next turn. _Our
    addition._
  source: exaltCharm
  tier: greater
  lineage: Solar
  cost: { motes: 7 }
  activation: reflexive
  oncePer: scene
  targetsAddEssence: true
  minimums: [{ ability: Command, rating: 3 }]
  effects:
    - { kind: act, on: targets }
    - { kind: impulse, amount: 2, on: targets }
