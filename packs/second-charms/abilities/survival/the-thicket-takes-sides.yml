name: The Thicket Takes Sides
type: charm
icon: thorny-vine
system:
  description: >-
    You have done the wild some favours, and now call them in. Once a scene, foes nearby roll Stamina +
    Resistance at difficulty 3. Those who fail are held by roots and briars, as if in a clinch, until they
    break free.
  cost: { motes: 7, willpower: 1 }
  trait: survival
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: [The Ground Tells Tales]
  effects:
    - { kind: trial, amount: 3, detail: physical, who: foes }
    - { kind: inflict, detail: clinched, who: target, when: failure }
