name: A Friend Already
type: reincarnated-power
icon: shaking-hands
tint: white
system:
  description: >-
    People enjoy saying yes to you so much that they look for another chance. If this influence succeeds,
    each target whom it moves also likes doing you a good turn, as a Minor Intimacy for a day. _Our
    addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  rolls: influence
  abilities: [Socialize]
  minimums: [{ ability: Socialize, rating: 2 }]
  effects:
    - { kind: plant, when: success, text: "I like doing {name} a good turn." }
