name: Salt on the Eyelids
type: charm
icon: third-eye
system:
  description: >-
    You blink, and the other half of the room is there. Choose a target. The GM tells you what spirits or
    magic are at work, and you learn the target's defences, health and motes.
  cost: { motes: 2 }
  trait: occult
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  mostTargets: one
  effects:
    - { kind: question, detail: "What spirits or magic are at work here?" }
    - { kind: readFigures }
