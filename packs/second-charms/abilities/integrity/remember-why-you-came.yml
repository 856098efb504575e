name: Remember Why You Came
type: charm
icon: inner-self
system:
  description: >-
    You go back to the first promise and find it still warm. Once a scene, regain one channel of the
    Principle that you have channelled most in this story.
  cost: { motes: 4 }
  trait: integrity
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Still Water Mind]
  effects:
    - { kind: channels, amount: 1 }
