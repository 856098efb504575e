name: Hill-Splitting Blow
type: charm
icon: earth-crack
system:
  description: >-
    The ground behind your foe cracks too. Double the raw damage of a Melee attack. If something else
    doubles it too, it is tripled.
  cost: { motes: 6, willpower: 1 }
  trait: melee
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  prerequisites: [Noon Shadow Cut]
  effects:
    - { kind: doubling, amount: 1 }
