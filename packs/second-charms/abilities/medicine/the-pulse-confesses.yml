name: The Pulse Confesses
type: charm
icon: heart-beats
system:
  description: >-
    Three fingers on the wrist, and the body tells you everything. If this Medicine roll succeeds, the GM
    tells you what ails your target and what would cure it, and you learn their health, motes and defences.
  cost: { motes: 2 }
  trait: medicine
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  mostTargets: one
  effects:
    - { kind: question, detail: "What ails them, and what would cure it?", when: success }
    - { kind: readFigures, when: success }
