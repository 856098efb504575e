name: Elsewhere When It Falls
type: charm
icon: dodging
system:
  description: >-
    The blow is flawless, and strikes the place where you used to be. Dodge one attack that you know is
    coming, however many successes it has.
  cost: { motes: 3 }
  trait: dodge
  minTrait: 4
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK, Obvious, Perfect]
  duration: Instant
  step: 2
  prerequisites: [Light Foot on the Stair]
  effects:
    - { kind: perfectDodge }
