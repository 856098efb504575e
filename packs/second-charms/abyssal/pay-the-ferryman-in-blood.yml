name: Pay the Ferryman in Blood
type: charm
icon: chalice-drops
tint: blood
system:
  description: >-
    The Underworld always accepts the same coin. Once a scene, lose a health level to lethal damage and
    regain motes equal to your Essence plus six.
  cost: { health: 1 }
  trait: occult
  kinds: [abyssal]
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Ask the Skull]
  effects:
    - { kind: motes, amount: 6, plus: essence }
