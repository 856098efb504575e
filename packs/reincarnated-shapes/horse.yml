name: Horse
type: reincarnated-shape
icon: horse-head
tint: silver
system:
  description: >-
    You can carry a friend and their baggage forty miles in a day, and be let into any stable at the end of it. _Our addition._
  features:
    - { name: Gallop, ability: Athletics }
    - { name: Strong back, ability: Endurance }
    - { name: Knows the way home, ability: Navigation }
    - { name: Loud hooves, isBane: true, ability: Subterfuge }
  weapon: { name: Hooves, weight: medium }
