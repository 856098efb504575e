name: Garden of Open Graves
type: reincarnated-power
icon: graveyard
tint: blood
system:
  description: >-
    The ground about you sours into a little piece of the Underworld. For the scene you regain 1 Peripheral
    mote and gain 1 Impulse as each of your turns begins. Any living foe who ends a turn at Close range
    loses 1 Health: target them, and use this freely. _Our addition._
  source: exaltCharm
  tier: greater
  lineage: Abyssal
  cost: { motes: 6 }
  activation: simple
  duration: scene
  minimums: [{ ability: Occult, rating: 3 }]
  effects:
    - { kind: motes, amount: 1, when: turn }
    - { kind: harm, amount: 1, when: will }
    - { kind: impulse, amount: 1, when: turn }
