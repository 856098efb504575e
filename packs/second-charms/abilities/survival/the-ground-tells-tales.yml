name: The Ground Tells Tales
type: charm
icon: boot-prints
system:
  description: >-
    A bent stem is as good as a signed confession. If this Survival roll succeeds, the GM tells you who
    passed this way, when, and in what state.
  cost: { motes: 2 }
  trait: survival
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: question, detail: "Who passed this way, how long ago, and in what state?", when: success }
