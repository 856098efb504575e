name: The Dragon Turns in Its Sleep
type: charm
icon: dragon-spiral
tint: red
system:
  description: >-
    Ground, wind and water all remember your ancestor at once. Once a scene, foes nearby roll Stamina +
    Resistance at difficulty 5. Those who fail lose four health levels to lethal damage and fall prone.
  cost: { motes: 16, willpower: 1 }
  trait: occult
  kinds: [terrestrial]
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites:
    [At Home in the Kiln and the Deep, Thunder Indoors, Pass the Torch Along the Line, Bark over the Wound]
  effects:
    - { kind: trial, amount: 5, detail: physical, who: foes }
    - { kind: harm, amount: 4, detail: lethal, who: target, when: failure }
    - { kind: inflict, detail: prone, who: target, when: failure }
