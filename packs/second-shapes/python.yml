name: Python
type: animal-shape
icon: snake
tint: silver
system:
  description: >-
    It climbs, swims and pours itself through a drain, and it can wait a week for its moment.
  attributes: { strength: 5, dexterity: 2, stamina: 3 }
  soak: 1
  weapon:
    name: Coils
    harm: bashing
    line: { speed: 6, accuracy: 2, damage: 3, defence: -1, rate: 1 }
  gifts:
    - { when: "to hold on in a clinch", successes: 2 }
    - { when: "to lie hidden", successes: 2 }
