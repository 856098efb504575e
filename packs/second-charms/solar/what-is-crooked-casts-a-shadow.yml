name: What Is Crooked Casts a Shadow
type: charm
icon: scales
system:
  description: >-
    You hold them up to the light. The GM tells you which wrong your target most wants hidden, and you learn
    their two strongest Principles. Their MDVs are 1 lower for the scene.
  cost: { motes: 5 }
  trait: investigation
  kinds: [solar]
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 4
  dvPenalty: 1
  prerequisites: [A Coal of Daybreak]
  mostTargets: one
  effects:
    - { kind: question, detail: "What wrong have they done that they most want hidden?" }
    - { kind: readPrinciples, amount: 2 }
    - { kind: mdv, amount: -1, who: target }
