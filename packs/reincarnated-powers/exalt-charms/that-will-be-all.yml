name: That Will Be All
type: reincarnated-power
icon: scissors
tint: violet
system:
  description: >-
    Fevers, fetters and infatuations all end some day, and you bring the day forward. You or one target are
    freed of every hold, hindrance and hostile Power. Whatever influence has done to their Intimacies today
    is undone as well. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Sidereal
  cost: { motes: 3 }
  activation: simple
  mostTargets: 1
  minimums: [{ ability: Endings, rating: 1 }]
  effects:
    - { kind: free }
    - { kind: restore }
