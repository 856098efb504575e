name: A Line of Chalk
type: charm
icon: magic-gate
system:
  description: >-
    You draw a boundary round them, and what does not belong stays outside. Every penalty to dice that magic
    has left on your target ends.
  cost: { motes: 4 }
  trait: occult
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  mostTargets: one
  effects:
    - { kind: cleanse, who: target }
