name: Stand in My Light
type: charm
icon: beams-aura
system:
  description: >-
    You lay a fold of your anima over someone who needs it more. For the scene, your target adds your
    Essence to their soak, and fire cannot harm them.
  cost: { motes: 6 }
  trait: command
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
    - { kind: soak, amount: 0, plus: essence, who: target }
    - { kind: immunity, detail: fire, who: target }
