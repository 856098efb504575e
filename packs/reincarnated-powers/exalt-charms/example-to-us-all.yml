name: Example to Us All
type: reincarnated-power
icon: flying-flag
system:
  description: >-
    You make it look so simple that your friends feel foolish for having doubted. Target any allies who are
    watching, and add 1 die to a roll that is neither an attack nor influence. If it succeeds, each of them
    adds 2 dice to their own next roll. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Solar
  cost: { motes: 3 }
  activation: supplemental
  rolls: check
  minimums: [{ ability: Command, rating: 1 }]
  effects:
    - { kind: dice, amount: 1 }
    - { kind: help, on: targets, when: success }
