name: Their Miss Is My Beginning
type: charm
icon: dodge
system:
  description: >-
    You sway aside, and the sway is already your next step. Add 1 to your Dodge DV against one attack. If it
    misses, your next action comes a tick sooner.
  cost: { motes: 3 }
  trait: dodge
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  step: 2
  prerequisites: [Light Foot on the Stair]
  effects:
    - { kind: dodge, amount: 1 }
    - { kind: hasten, amount: 1, when: defence }
