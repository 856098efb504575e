name: Come Back with the Other Form
type: charm
icon: stamper
system:
  description: >-
    You explain the procedure, and they feel their life draining away. A target who gives in to this social
    attack acts three ticks later, and loses two dice from Mental rolls for the scene.
  cost: { motes: 5 }
  trait: bureaucracy
  minTrait: 4
  minEssence: 3
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  serves: any
  prerequisites: [Every Door Has a Clerk]
  effects:
    - { kind: hinder, amount: 2, detail: mental, who: target, when: sway }
    - { kind: delay, amount: 3, who: target, when: sway }
