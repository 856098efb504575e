name: Nobody Dies Today
type: reincarnated-power
icon: heart-bottle
tint: white
system:
  description: >-
    You reach your friend before they have finished falling. One ally at Close range regains Health equal to
    4 + your Essence, even from 0, and banks a Stunt. _Our addition._
  source: universalCharm
  tier: greater
  cost: { motes: 6 }
  activation: reflexive
  oncePer: day
  mostTargets: 1
  minimums: [{ ability: Medicine, rating: 4 }]
  effects:
    - { kind: heal, amount: 4, addsEssence: true, on: targets }
    - { kind: stunt, on: targets }
