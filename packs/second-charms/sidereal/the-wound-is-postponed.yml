name: The Wound Is Postponed
type: charm
icon: hourglass
tint: violet
system:
  description: >-
    It will happen, but to a much older person. Once a scene, take no damage from one attack. The DV penalty
    of your last action ends, and your next comes a tick sooner.
  cost: { motes: 7, willpower: 1 }
  trait: survival
  kinds: [sidereal]
  minTrait: 4
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK, Perfect]
  duration: Instant
  step: 7
  isOncePerScene: true
  prerequisites: [I Was Never Going to Be There]
  effects:
    - { kind: perfectSoak }
    - { kind: recoverDv }
    - { kind: hasten, amount: 1 }
