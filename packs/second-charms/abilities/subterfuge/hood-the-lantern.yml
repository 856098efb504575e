name: Hood the Lantern
type: charm
icon: hood
system:
  description: >-
    You draw your anima in like a cloak caught in a door. Once a scene, it dims: take your Essence plus four
    off the count of Peripheral motes that you have spent in this scene.
  cost: { motes: 2 }
  trait: subterfuge
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  effects:
    - { kind: dimAnima, amount: 4, plus: essence }
