name: Unpick the Knot
type: charm
icon: knot
system:
  description: >-
    Every working has one loose end. Your targets roll Wits + Integrity at difficulty 3. Those who fail lose
    every bonus that a Charm has laid on them for the scene, and the last Charm to which they committed
    motes ends. Choose up to one target for each dot of your Essence.
  cost: { motes: 6 }
  trait: occult
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [Salt on the Eyelids, A Line of Chalk]
  mostTargets: essence
  effects:
    - { kind: trial, amount: 3, detail: mental, who: target }
    - { kind: dispel, who: target, when: failure }
