name: Friend of an Hour
type: charm
icon: hearts
system:
  description: >-
    It seems to them that you two have always got on. A target who gives in to this Presence social attack
    gains a one-dot Principle of trust in you, which fades with the scene unless they keep it.
  cost: { motes: 4 }
  trait: presence
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK, Emotion, Social]
  duration: Instant
  prerequisites: [A Hand on the Shoulder]
  effects:
    - { kind: instil, amount: 1, detail: "Trust in @user", who: target, when: sway }
