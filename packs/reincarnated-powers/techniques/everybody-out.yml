name: Everybody Out
type: reincarnated-power
icon: wooden-door
tint: red
system:
  description: >-
    You pick up the long bench, and close for the night. Every target of this Decisive Strike takes the
    whole damage, and is thrown two range bands. If it hits, you gain 2 Impulse afterwards. _Our addition._
  source: technique
  tier: greater
  cost: { motes: 6, impulse: 2 }
  activation: supplemental
  rolls: strike
  abilities: [Close Combat]
  style: Last Orders Style
  prerequisite: You Have Had Enough
  minimums: [{ ability: Close Combat, rating: 4 }]
  effects:
    - { kind: sweep }
    - { kind: move, amount: 2, when: success }
    - { kind: impulse, amount: 2, when: success }
