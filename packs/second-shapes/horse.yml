name: Horse
type: animal-shape
icon: horse-head
tint: silver
system:
  description: >-
    It can carry a friend, and walks through any city gate with its owner's papers.
  attributes: { strength: 4, dexterity: 3, stamina: 4 }
  soak: 1
  weapon:
    name: Hooves
    harm: bashing
    line: { speed: 6, accuracy: 0, damage: 5, defence: -1, rate: 1 }
  gifts:
    - { when: "to race over open ground", successes: 3 }
