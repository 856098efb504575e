name: Spend the Madness
type: charm
icon: screaming
tint: brass
system:
  description: >-
    You let the prisoners scream through you for a while. Once a scene, remove a point of Torment, which is
    an Infernal's Limit. Your Strength is two dots higher for the scene.
  cost: { motes: 6, willpower: 1, health: 1 }
  trait: presence
  kinds: [infernal]
  minTrait: 4
  minEssence: 3
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Brass Under the Skin, Everyone Has a Price Written on Them]
  effects:
    - { kind: easeLimit, amount: 1 }
    - { kind: raise, amount: 2, detail: strength }
