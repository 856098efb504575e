name: Bear
type: animal-shape
icon: bear-head
tint: silver
system:
  description: >-
    It is slow to start and very hard to stop, and few doors are built with it in mind.
  attributes: { strength: 6, dexterity: 2, stamina: 5 }
  soak: 3
  weapon:
    name: Paws
    harm: lethal
    line: { speed: 6, accuracy: 1, damage: 5, defence: 0, rate: 2 }
  gifts:
    - { when: "to lift or break things", successes: 2 }
    - { when: "to endure cold", successes: 2 }
