name: Victory Is Breakfast
type: charm
icon: trophy
system:
  description: >-
    You were made for this, and it feeds you. Once a scene, if this attack hits, regain 1 Willpower and
    motes equal to your Essence plus three.
  cost: { motes: 1 }
  trait: survival
  kinds: [solar]
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  isOncePerScene: true
  prerequisites: [Better Than the Teacher]
  effects:
    - { kind: motes, amount: 3, plus: essence, when: hit }
    - { kind: willpower, amount: 1, when: hit }
