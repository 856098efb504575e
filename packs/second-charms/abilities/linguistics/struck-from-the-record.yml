name: Struck from the Record
type: charm
icon: ink-swirl
system:
  description: >-
    You write their name, and rule a line through it. Once a scene, your targets roll Wits + Integrity at
    difficulty 5. Those who fail lose every bonus that a Charm has laid on them for the scene, and the last
    Charm to which they committed motes ends. They also lose three dice from Mental rolls for the scene.
    Choose up to one target for each dot of your Essence.
  cost: { motes: 12, willpower: 1 }
  trait: linguistics
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious, Shaping]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: [Every Tongue Is a Dialect of Mine, A Word Folded Small, Called by the Right Name]
  mostTargets: essence
  effects:
    - { kind: trial, amount: 5, detail: mental, who: target }
    - { kind: dispel, who: target, when: failure }
    - { kind: hinder, amount: 3, detail: mental, who: target, when: failure }
