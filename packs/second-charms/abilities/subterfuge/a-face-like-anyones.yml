name: A Face Like Anyone's
type: charm
icon: domino-mask
system:
  description: >-
    Witnesses will agree that you had a nose. For the scene, add a success to rolls of Subterfuge, Larceny
    or Stealth, and no Charm can reveal your Principles, defences, health or motes.
  cost: { motes: 5 }
  trait: subterfuge
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Hood the Lantern]
  effects:
    - { kind: veil }
    - { kind: success, amount: 1 }
