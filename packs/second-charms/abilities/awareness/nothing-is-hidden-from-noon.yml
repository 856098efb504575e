name: Nothing Is Hidden from Noon
type: charm
icon: all-seeing-eye
system:
  description: >-
    For an instant there are no shadows anywhere. Choose as many targets as you like. The GM tells you who
    and what is hidden here, and you learn each target's defences, health, motes and three strongest
    Principles.
  cost: { motes: 10, willpower: 1 }
  trait: awareness
  minTrait: 5
  minEssence: 5
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: Instant
  prerequisites: [First to Hear the Twig, "Eyes Shut, and Seeing", Behind You]
  effects:
    - { kind: question, detail: "Who and what is hidden here?" }
    - { kind: readFigures }
    - { kind: readPrinciples, amount: 3 }
