name: Draw It Out with the Breath
type: charm
icon: lungs
system:
  description: >-
    You breathe in what is killing them, and cough it into the fire. Every poison in your target ends, with
    every penalty to dice that magic has left.
  cost: { motes: 5 }
  trait: medicine
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  prerequisites: [The Pulse Confesses]
  mostTargets: one
  effects:
    - { kind: relieve, detail: poison, who: target }
    - { kind: cleanse, who: target }
