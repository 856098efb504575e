name: Ask the Former Owners
type: reincarnated-power
icon: ancient-sword
tint: blue
system:
  description: >-
    Everyone who carried your artifact left an opinion in it. Ask the GM one question about something that
    an earlier bearer could have known, and get a true answer. Their advice also lets you bank a Stunt. _Our
    addition._
  source: evocation
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  oncePer: day
  effects:
    - { kind: ask, amount: 1 }
    - { kind: stunt }
