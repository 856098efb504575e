name: Tea First
type: reincarnated-power
icon: teapot-leaves
tint: blue
system:
  description: >-
    You set out the cups, and violence becomes unthinkably rude. For a round, neither you nor your targets
    can attack. It reaches as many as 2 + your Essence, and fails on anyone whose Resolve is higher than
    your Essence + Serenity. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 4 }
  activation: simple
  oncePer: scene
  mostTargets: 2
  targetsAddEssence: true
  resistedBy: resolve
  minimums: [{ ability: Serenity, rating: 2 }]
  effects:
    - { kind: peace, on: both }
