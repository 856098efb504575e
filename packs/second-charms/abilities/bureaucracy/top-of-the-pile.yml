name: Top of the Pile
type: charm
icon: papers
system:
  description: >-
    Somehow their petition is always the next one. Once a scene, add your Essence plus one in successes to
    the extended roll that your target began most recently, unless it is for crafting.
  cost: { motes: 6 }
  trait: bureaucracy
  minTrait: 3
  minEssence: 2
  type: simple
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  prerequisites: [Every Door Has a Clerk]
  mostTargets: one
  effects:
    - { kind: progress, amount: 1, plus: essence, who: target }
