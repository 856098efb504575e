name: A Nail Through the Shadow
type: charm
icon: arrowed
system:
  description: >-
    You pin a sleeve, a hem or the shadow itself to the ground. If this ranged attack hits, the target's
    next action comes two ticks later.
  cost: { motes: 3 }
  trait: ranged
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [Arrow Finds the Gap]
  effects:
    - { kind: delay, amount: 2, who: target, when: hit }
