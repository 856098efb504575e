name: "Bitter Leaf, Sweet Root"
type: charm
icon: herbs-bundle
system:
  description: >-
    The cure grows within ten paces of the snake. If this Survival roll succeeds, every poison in your
    target ends.
  cost: { motes: 3 }
  trait: survival
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [The Ground Tells Tales]
  mostTargets: one
  effects:
    - { kind: relieve, detail: poison, who: target, when: success }
