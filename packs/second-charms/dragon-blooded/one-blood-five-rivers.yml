name: "One Blood, Five Rivers"
type: charm
icon: linked-rings
tint: red
system:
  description: >-
    The dragons never meant any of you to stand alone. Once a scene, you and your allies nearby each regain
    five motes.
  cost: { motes: 5, willpower: 1 }
  trait: command
  kinds: [terrestrial]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [The Hill Lends a Shoulder, A Word on the Wind]
  effects:
    - { kind: motes, amount: 5, who: allies }
