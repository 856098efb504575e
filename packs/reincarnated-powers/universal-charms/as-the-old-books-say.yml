name: As the Old Books Say
type: reincarnated-power
icon: open-book
tint: white
system:
  description: >-
    You recall a footnote that everyone else skipped. State a Fact about history, custom or nature that does
    not contradict what is known. For the day you can roll it at 3 dots, and you add 1 die to Lore rolls.
    _Our addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 3 }
  activation: simple
  oncePer: day
  minimums: [{ ability: Lore, rating: 2 }]
  effects:
    - { kind: fact, lasts: day }
    - { kind: dice, amount: 1, lasts: day, text: "Lore" }
