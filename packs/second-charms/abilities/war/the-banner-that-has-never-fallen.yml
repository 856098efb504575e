name: The Banner That Has Never Fallen
type: charm
icon: flying-flag
system:
  description: >-
    Your anima unfurls over the field, and those beneath it remember victories that have not happened yet.
    Once a scene, you and your allies nearby regain 1 Willpower. For the scene you all add a success to
    Ability rolls and ignore two points of wound penalty.
  cost: { motes: 15, willpower: 1 }
  trait: command
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 4
  dvPenalty: 1
  serves: any
  isOncePerScene: true
  prerequisites: ["Now, and Not a Breath Later", Forty Days in a Week]
  effects:
    - { kind: success, amount: 1, who: allies }
    - { kind: ignoreWounds, amount: 2, who: allies }
    - { kind: willpower, amount: 1, who: allies }
