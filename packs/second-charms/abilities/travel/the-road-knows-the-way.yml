name: The Road Knows the Way
type: charm
icon: direction-signs
system:
  description: >-
    Milestones nod as you pass, and currents nudge the keel. This roll of Travel, Ride or Sail cannot botch.
    If it succeeds, the GM tells you the best way and what waits on it.
  cost: { motes: 2 }
  trait: travel
  minTrait: 1
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: noBotch }
    - { kind: question, detail: "What is the best way there, and what waits on it?", when: success }
