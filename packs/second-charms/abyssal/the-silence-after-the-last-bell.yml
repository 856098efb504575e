name: The Silence After the Last Bell
type: charm
icon: grim-reaper
tint: blood
system:
  description: >-
    You let them hear what you hear all the time. Once a scene, foes nearby roll Stamina + Resistance at
    difficulty 5. Those who fail lose three health levels to aggravated damage and ten motes.
  cost: { motes: 16, willpower: 2 }
  trait: occult
  kinds: [abyssal]
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites:
    [Your Warmth Will Do, Nobody Is Dismissed, Bury What They Loved, It Will Not Close, Rib for a Hilt]
  effects:
    - { kind: trial, amount: 5, detail: physical, who: foes }
    - { kind: harm, amount: 3, detail: aggravated, who: target, when: failure }
    - { kind: drainMotes, amount: 10, who: target, when: failure }
