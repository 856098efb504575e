name: The Sea Holds a Grudge
type: charm
icon: acid-blob
tint: brass
system:
  description: >-
    Your spite is wet, and eats through things. If this attack hits, the target's natural soak is 3 lower
    for the scene.
  cost: { motes: 5 }
  trait: occult
  kinds: [infernal]
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  serves: any
  prerequisites: [A Spark of the Wrong Sun]
  effects:
    - { kind: soak, amount: -3, who: target, when: hit }
