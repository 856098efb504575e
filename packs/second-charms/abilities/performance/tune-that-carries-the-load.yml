name: Tune That Carries the Load
type: charm
icon: musical-notes
system:
  description: >-
    You play the one that their mothers hummed. Once a scene, if this roll of Expression or Performance
    succeeds, you and your allies nearby each regain 1 Willpower.
  cost: { motes: 5 }
  trait: expression
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [The String That Does Not Snap]
  effects:
    - { kind: willpower, amount: 1, who: allies, when: success }
