name: A Word on the Wind
type: charm
icon: wind-slap
tint: red
system:
  description: >-
    Your whisper reaches one ear across a battlefield. Once a scene, your target takes their next action two
    ticks sooner.
  cost: { motes: 2 }
  trait: lore
  kinds: [terrestrial]
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  mostTargets: one
  effects:
    - { kind: hasten, amount: 2, who: target }
