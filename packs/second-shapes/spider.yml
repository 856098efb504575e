name: Spider
type: animal-shape
icon: hanging-spider
tint: silver
system:
  description: >-
    It sits in a corner of the ceiling, and feels every word of the council through its feet.
  category: tiny
  attributes: { strength: 0, dexterity: 4, stamina: 1 }
  gifts:
    - { when: "to climb anything", successes: 3 }
    - { when: "to feel the least movement", successes: 2 }
