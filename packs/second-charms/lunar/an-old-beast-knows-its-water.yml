name: An Old Beast Knows Its Water
type: charm
icon: owl
tint: silver
system:
  description: >-
    Everything that lives comes down to drink. You may reroll this Intelligence roll once at no cost. If it
    succeeds, the GM tells you what your quarry needs and where it will go for it.
  cost: { motes: 3 }
  trait: intelligence
  kinds: [lunar]
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [Nose to the Wind]
  effects:
    - { kind: reroll }
    - { kind: question, detail: "What does my quarry need, and where will it go for it?", when: success }
