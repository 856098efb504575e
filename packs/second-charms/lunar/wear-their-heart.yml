name: Wear Their Heart
type: charm
icon: duality-mask
tint: silver
system:
  description: >-
    You take the shape of their wanting, and learn it from the inside. If this social attack beats the
    target's MDV, learn their five strongest Principles. If they give in, their MDVs are 2 lower for the
    scene.
  cost: { motes: 6 }
  trait: manipulation
  kinds: [lunar]
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  serves: any
  prerequisites: [The Vixen's Three Doors, An Old Beast Knows Its Water]
  effects:
    - { kind: readPrinciples, amount: 5, when: sway }
    - { kind: mdv, amount: -2, who: target, when: sway }
