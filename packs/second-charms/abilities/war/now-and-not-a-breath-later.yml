name: "Now, and Not a Breath Later"
type: charm
icon: drum
system:
  description: >-
    You saw the opening before it was there. Once a scene, you and your allies nearby all take your next
    actions two ticks sooner.
  cost: { motes: 4, willpower: 1 }
  trait: command
  minTrait: 4
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Count the Cooking Fires]
  effects:
    - { kind: hasten, amount: 2, who: allies }
