name: Between Two Raindrops
type: charm
icon: sprint
system:
  description: >-
    You have finished before the others notice that you began. This action's Speed is two ticks lower, to no
    less than 3.
  cost: { motes: 3 }
  trait: athletics
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  prerequisites: [Up Like a Cork]
  effects:
    - { kind: speed, amount: 2 }
