name: No Lesser Art
type: reincarnated-power
icon: laurel-crown
system:
  description: >-
    A sword, an oar and a surgeon's knife are all the same thing to a perfect hand. For the scene you lose
    no dice for working outside a specialty, and you may reroll 1 failed die on each roll. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Solar
  cost: { motes: 4 }
  activation: free
  duration: scene
  effects:
    - { kind: anySpecialty }
    - { kind: reroll, amount: 1 }
