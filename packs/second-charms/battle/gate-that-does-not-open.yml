name: Gate That Does Not Open
type: charm
icon: closed-doors
system:
  description: >-
    You plant your weapon, and nothing passes it. Parry one attack that you know is coming, however many
    successes it has.
  cost: { motes: 4 }
  trait: melee
  minTrait: 4
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK, Obvious, Perfect]
  duration: Instant
  step: 2
  prerequisites: [Turning the Reed]
  effects:
    - { kind: perfectParry }
