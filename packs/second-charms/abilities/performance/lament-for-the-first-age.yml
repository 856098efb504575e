name: Lament for the First Age
type: charm
icon: harp
system:
  description: >-
    You sing what the world was, and hardened killers cannot see for weeping. Once a scene, foes nearby roll
    Conviction at difficulty 3. Those who fail lose 2 Willpower and drop their weapons.
  cost: { motes: 14, willpower: 1 }
  trait: expression
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Emotion, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: [Tune That Carries the Load, Nobody Leaves Before the End, The Verse They Will Hang For]
  effects:
    - { kind: trial, amount: 3, detail: conviction, who: foes }
    - { kind: drainWillpower, amount: 2, who: target, when: failure }
    - { kind: inflict, detail: disarmed, who: target, when: failure }
