name: Tools of the Moment
type: reincarnated-power
icon: anvil-impact
tint: white
system:
  description: >-
    For you a stone is a hammer and a candle is a forge. Add 2 successes to a Craft roll. If it succeeds,
    the thing that you made adds 2 dice to your next roll. _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: supplemental
  minimums: [{ ability: Craft, rating: 1 }]
  abilities: [Craft]
  effects:
    - { kind: success, amount: 2 }
    - { kind: help, on: self, when: success }
