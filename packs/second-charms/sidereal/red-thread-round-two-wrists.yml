name: Red Thread Round Two Wrists
type: charm
icon: lovers
tint: violet
system:
  description: >-
    You tie a small knot where nobody will look. Once a scene, your targets roll Temperance at difficulty 2.
    Those who fail gain a two-dot Principle that their fate is tied to yours. Choose up to one target for
    each dot of your Essence.
  cost: { motes: 7, willpower: 1 }
  trait: politics
  kinds: [sidereal]
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Emotion, Shaping]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: [Forgotten Before the Door Shuts]
  mostTargets: essence
  effects:
    - { kind: trial, amount: 2, detail: temperance, who: target }
    - { kind: instil, amount: 2, detail: "My fate is tied to @user", who: target, when: failure }
