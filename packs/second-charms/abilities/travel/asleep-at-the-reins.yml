name: Asleep at the Reins
type: charm
icon: night-sleep
system:
  description: >-
    The sway of a journey is your cradle. For as long as you keep the motes committed, regain four more
    motes an hour, and heal twice as fast while resting.
  cost: { motes: 3 }
  trait: travel
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Indefinite
  prerequisites: [The Road Knows the Way]
  effects:
    - { kind: respiration, amount: 4 }
    - { kind: healing, amount: 1 }
