name: The Ministry Runs Like Water
type: charm
icon: organigram
system:
  description: >-
    For one day, everything needed is where it should be. Once a scene, you and your allies nearby each gain
    28 days of work on the item that you most recently began to craft, and take 14 days off your most recent
    training.
  cost: { motes: 15, willpower: 1 }
  trait: bureaucracy
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Obvious]
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  prerequisites: [Money Finds Its Way Home, Top of the Pile, Come Back with the Other Form]
  effects:
    - { kind: work, amount: 28, who: allies }
    - { kind: tutor, amount: 14, who: allies }
