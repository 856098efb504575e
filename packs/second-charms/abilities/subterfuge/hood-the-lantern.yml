name: Hood the Lantern
type: charm
icon: hood
system:
  description: >-
    You draw your anima in like a cloak caught in a door. Once a scene, it dims as though you had spent
    fewer Peripheral motes: your Essence plus four.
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
