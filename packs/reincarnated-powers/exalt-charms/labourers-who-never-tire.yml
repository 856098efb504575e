name: Labourers Who Never Tire
type: reincarnated-power
icon: skeleton
tint: blood
system:
  description: >-
    The churchyard turns out at dusk with its own shovels, and asks no wage. One of your Projects gains
    Resources equal to 2 + your Essence, up to what it lacks. One that was already under way gains a week of
    work. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Abyssal
  cost: { motes: 6 }
  activation: simple
  oncePer: story
  minimums: [{ ability: Command, rating: 2 }]
  effects:
    - { kind: fund, amount: 2, addsEssence: true }
    - { kind: project, amount: 1 }
