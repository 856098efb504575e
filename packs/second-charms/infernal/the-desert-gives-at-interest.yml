name: "The Desert Gives, at Interest"
type: charm
icon: desert
tint: brass
system:
  description: >-
    You grant the wish, and sand runs into the scales. Once a scene, a target who accepts adds a success to
    Ability rolls for the scene, and gains a two-dot Principle of debt to you.
  cost: { motes: 5 }
  trait: bureaucracy
  kinds: [infernal]
  minTrait: 3
  minEssence: 2
  type: simple
  keywords: [Combo-OK]
  duration: Instant
  speed: 4
  dvPenalty: 1
  serves: any
  isOncePerScene: true
  prerequisites: [Everyone Has a Price Written on Them]
  mostTargets: one
  effects:
    - { kind: success, amount: 1, who: target }
    - { kind: instil, amount: 2, detail: "I owe @user", who: target }
