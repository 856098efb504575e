name: Paper Swift
type: reincarnated-power
icon: paper-crane
tint: green
system:
  description: >-
    You fold a letter into a bird, which finds anyone whom you have met and flies back with their reply.
    Write your message as a question, and the GM answers as they would. For the day, it is a Fact that they
    have read it. _Our addition._
  source: spell
  tier: lesser
  cost: { sorcerous: 2 }
  activation: simple
  minimums: [{ ability: Occult, rating: 1 }]
  effects:
    - { kind: ask, amount: 1 }
    - { kind: fact, lasts: day, text: "{name}'s letter has reached its reader." }
