name: Cool Hand on the Brow
type: charm
icon: healing
system:
  description: >-
    Bruises fade under your palm like breath from a mirror. Your target heals one level of bashing damage
    for every two motes.
  cost: { motes: 2, per: level }
  trait: medicine
  minTrait: 1
  minEssence: 1
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  mostTargets: one
  effects:
    - { kind: heal, amount: 1, detail: bashing, who: target }
