name: A Word Folded Small
type: charm
icon: folded-paper
system:
  description: >-
    You write one character and tuck it into their sleeve. For the scene, your target adds 2 to their MDVs.
  cost: { motes: 4 }
  trait: linguistics
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  prerequisites: [Second Draft at First Stroke]
  mostTargets: one
  effects:
    - { kind: mdv, amount: 2, who: target }
