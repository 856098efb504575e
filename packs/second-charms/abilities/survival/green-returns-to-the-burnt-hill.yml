name: Green Returns to the Burnt Hill
type: charm
icon: sprout
system:
  description: >-
    You spend an hour waking the land, and it shares its spring with your company. Once a scene, you and
    your allies nearby heal three levels of lethal or bashing damage, and every poison in you ends.
  cost: { motes: 15, willpower: 1 }
  trait: survival
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Obvious]
  duration: Instant
  typeNote: Dramatic Action
  isOncePerScene: true
  prerequisites: [Room at My Fire, "Bitter Leaf, Sweet Root", The Thicket Takes Sides]
  effects:
    - { kind: heal, amount: 3, detail: lethal, who: allies }
    - { kind: relieve, detail: poison, who: allies }
