name: "Good for You, Though"
type: charm
icon: bowl-spiral
tint: green
system:
  description: >-
    The same points, pressed in the other order. Once a scene, your target heals three levels of bashing
    damage and stops being stunned, and every poison in them ends.
  cost: { motes: 5 }
  trait: martialArts
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: [Bitter Tea Form]
  mostTargets: one
  effects:
    - { kind: heal, amount: 3, detail: bashing, who: target }
    - { kind: relieve, detail: poison, who: target }
    - { kind: relieve, detail: stunned, who: target }
