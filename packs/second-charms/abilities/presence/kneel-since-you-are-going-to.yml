name: "Kneel, Since You Are Going To"
type: charm
icon: kneeling
system:
  description: >-
    For one breath you stop hiding what you are. Once a scene, foes nearby roll Valour at difficulty 3.
    Those who fail fall prone, and gain a three-dot Principle of awe for you.
  cost: { motes: 12, willpower: 1 }
  trait: presence
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Emotion, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: [Words That Leave a Mark, The Look That Ends the Argument, Friend of an Hour]
  effects:
    - { kind: trial, amount: 3, detail: valour, who: foes }
    - { kind: inflict, detail: prone, who: target, when: failure }
    - { kind: instil, amount: 3, detail: "Awe of @user", who: target, when: failure }
