name: A Hand on the Shoulder
type: charm
icon: shaking-hands
system:
  description: >-
    You say very little, and it is the right little. Once a scene, your target regains 1 Willpower.
  cost: { motes: 3 }
  trait: presence
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  mostTargets: one
  effects:
    - { kind: willpower, amount: 1, who: target }
