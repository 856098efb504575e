name: Nobody Leaves Before the End
type: charm
icon: theater-curtains
system:
  description: >-
    You begin a story in the middle of the fight, and it is a very good story. Once a scene, foes nearby
    roll Temperance at difficulty 2. Those who fail act three ticks later.
  cost: { motes: 5 }
  trait: expression
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Emotion]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [A Song for the Back Row]
  isOncePerScene: true
  effects:
    - { kind: trial, amount: 2, detail: temperance, who: foes }
    - { kind: delay, amount: 3, who: target, when: failure }
