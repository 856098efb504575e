name: Harvest in One Stroke
type: charm
icon: scythe
system:
  description: >-
    You cut as a reaper does, with no care for where one stalk ends and the next begins. This Melee attack
    also falls on the two nearest foes within five yards.
  cost: { motes: 5 }
  trait: melee
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  prerequisites: [Noon Shadow Cut]
  effects:
    - { kind: sweep, amount: 2 }
