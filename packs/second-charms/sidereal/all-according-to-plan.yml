name: All According to Plan
type: charm
icon: orrery
tint: violet
system:
  description: >-
    Even the mistakes turn out to have been steps. Once a scene, the DV penalties on you and your allies
    nearby end. For the scene none of you can botch, and the DV penalty of each action that you roll for is
    1 smaller.
  cost: { motes: 10, willpower: 1 }
  trait: command
  kinds: [sidereal]
  minTrait: 4
  minEssence: 4
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  isOncePerScene: true
  prerequisites: [A Lucky Star on Loan, Your Appointment Has Been Moved]
  effects:
    - { kind: noBotch, who: allies }
    - { kind: poise, amount: 1, who: allies }
    - { kind: recoverDv, who: allies }
