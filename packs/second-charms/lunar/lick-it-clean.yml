name: Lick It Clean
type: charm
icon: wolf-head
tint: silver
system:
  description: >-
    A quiet corner and a rough tongue are all the surgeon you need. Once a scene, heal two levels of lethal
    or bashing damage.
  cost: { motes: 4 }
  trait: stamina
  kinds: [lunar]
  minTrait: 2
  minEssence: 1
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  isOncePerScene: true
  effects:
    - { kind: heal, amount: 2, detail: lethal }
