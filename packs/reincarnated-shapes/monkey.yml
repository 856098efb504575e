name: Monkey
type: reincarnated-shape
icon: monkey
tint: silver
system:
  description: >-
    The one shape that keeps its hands. You can work a latch, lift a key and be on the roof before the shouting starts. _Our addition._
  features:
    - { name: Born climber, ability: Athletics }
    - { name: Light fingers, ability: Subterfuge }
    - { name: Capers, ability: Performance }
    - { name: Nobody takes you seriously, isBane: true, ability: Command }
  weapon: { name: Bite, weight: none }
