name: Everything in Its Sphere
type: charm
icon: crystal-ball
tint: brass
system:
  description: >-
    You assign them a place, and glass closes round it. Once a scene, your target rolls Wits + Integrity at
    difficulty 3. If they fail, they are held as if in a clinch until they break free.
  cost: { motes: 5, willpower: 1 }
  trait: lore
  kinds: [infernal]
  minTrait: 2
  minEssence: 2
  type: simple
  keywords: [Combo-OK, Shaping]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  mostTargets: one
  effects:
    - { kind: trial, amount: 3, detail: mental, who: target }
    - { kind: inflict, detail: clinched, who: target, when: failure }
