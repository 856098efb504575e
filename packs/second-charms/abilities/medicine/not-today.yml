name: Not Today
type: charm
icon: caduceus
system:
  description: >-
    Death has a hand on them, and you remove it finger by finger. Once a scene, your target heals levels of
    any kind of damage equal to your Essence plus two, worst first. It saves the dying, but not the dead.
  cost: { motes: 15, willpower: 2 }
  trait: medicine
  minTrait: 5
  minEssence: 5
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Borrowed Numbness, "Gold Thread, Small Stitches", Draw It Out with the Breath]
  mostTargets: one
  effects:
    - { kind: heal, amount: 2, plus: essence, detail: aggravated, who: target }
