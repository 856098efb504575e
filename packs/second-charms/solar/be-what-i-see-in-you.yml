name: Be What I See in You
type: charm
icon: upgrade
system:
  description: >-
    You believe in them, and you are never wrong. Once a scene, your target adds two dice to all Ability
    rolls, within their dice cap, and cannot botch. It lasts for the scene.
  cost: { motes: 8, willpower: 1 }
  trait: presence
  kinds: [solar]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 4
  dvPenalty: 1
  serves: any
  isOncePerScene: true
  prerequisites: [Stand in My Light]
  mostTargets: one
  effects:
    - { kind: dice, amount: 2, who: target }
    - { kind: noBotch, who: target }
