name: Sap Rises
type: charm
icon: new-shoot
tint: red
system:
  description: >-
    You remind their body what spring is for. Once a scene, your target heals two levels of bashing damage,
    and for the scene heals three times as fast while resting.
  cost: { motes: 4 }
  trait: occult
  kinds: [terrestrial]
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  isOncePerScene: true
  mostTargets: one
  effects:
    - { kind: heal, amount: 2, detail: bashing, who: target }
    - { kind: healing, amount: 2, who: target }
