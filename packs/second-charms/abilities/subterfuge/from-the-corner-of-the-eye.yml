name: From the Corner of the Eye
type: charm
icon: cloak-dagger
system:
  description: >-
    They were watching you the whole time, and still did not see it. Once a scene, this attack is
    unexpected, and so faces DV 0.
  cost: { motes: 6, willpower: 1 }
  trait: subterfuge
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  isOncePerScene: true
  prerequisites: [Hood the Lantern]
  effects:
    - { kind: unexpected }
