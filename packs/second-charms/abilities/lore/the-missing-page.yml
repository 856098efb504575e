name: The Missing Page
type: charm
icon: scroll-unfurled
system:
  description: >-
    You work out what the lost chapter must have said. Once a scene, after an hour's thought, add your
    Essence in successes to the extended roll that you began most recently, unless it is for crafting.
  cost: { motes: 8 }
  trait: lore
  minTrait: 4
  minEssence: 3
  type: simple
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  prerequisites: [I Read That Somewhere]
  effects:
    - { kind: progress, amount: 0, plus: essence }
