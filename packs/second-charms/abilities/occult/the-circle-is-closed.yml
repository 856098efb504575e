name: The Circle Is Closed
type: charm
icon: pentacle
system:
  description: >-
    You stamp once, and a ring of signs burns outward. Once a scene, every penalty to dice that magic has
    left on you and your allies nearby ends. For the scene you all have Hardness 6, and no Charm can reveal
    your Principles, defences, health or motes.
  cost: { motes: 14, willpower: 1 }
  trait: occult
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 4
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: [Unpick the Knot, Tithe of the Unseen]
  effects:
    - { kind: cleanse, who: allies }
    - { kind: hardness, amount: 6, who: allies }
    - { kind: veil, who: allies }
