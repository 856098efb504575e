name: "Why Go On?"
type: charm
icon: despair
tint: blood
system:
  description: >-
    You put the question so reasonably. Once a scene, if this social attack beats the target's MDV, you
    regain 1 Willpower. If they give in, they lose 1.
  cost: { motes: 5 }
  trait: expression
  kinds: [abyssal]
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK, Emotion, Social]
  duration: Instant
  serves: any
  prerequisites: [A Draught from the Tomb]
  isOncePerScene: true
  effects:
    - { kind: drainWillpower, amount: 1, who: target, when: sway }
    - { kind: willpower, amount: 1, when: sway }
