name: The Room Plays It Again
type: charm
icon: backward-time
system:
  description: >-
    Dust rises, the chair rights itself, and the evening runs once more. Add a success to this Investigation
    roll. If it succeeds, the GM tells you what happened here, step by step.
  cost: { motes: 6 }
  trait: investigation
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [The Thread That Does Not Belong]
  effects:
    - { kind: success, amount: 1 }
    - { kind: question, detail: "What happened here, step by step?", when: success }
