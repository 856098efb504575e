name: Sand in the Gears
type: reincarnated-power
icon: gears
tint: white
system:
  description: >-
    A letter goes astray, and a key turns out to be the wrong one. In an Encounter, the other side loses a
    step on one Key Issue. This takes no roll, and does not use your action for the round. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: free
  oncePer: scene
  minimums: [{ ability: Subterfuge, rating: 2 }]
  effects:
    - { kind: thwart }
