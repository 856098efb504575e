name: Lost in the Paperwork
type: reincarnated-power
icon: stamper
tint: violet
system:
  description: >-
    Your rivals' success is sent to the wrong office, and yours is stamped in its place. In an Encounter,
    the other side loses a step on one Key Issue, and your side gains a step on one. This does not use your
    action for the round. _Our addition._
  source: exaltCharm
  tier: greater
  lineage: Sidereal
  cost: { motes: 6 }
  activation: free
  oncePer: scene
  minimums: [{ ability: Occult, rating: 3 }]
  effects:
    - { kind: thwart }
    - { kind: issue }
