name: Otter
type: animal-shape
icon: beaver
tint: silver
system:
  description: >-
    It holds its breath for minutes, and its paws are clever enough for a latch.
  attributes: { strength: 1, dexterity: 4, stamina: 2 }
  weapon:
    name: Bite
    harm: lethal
    line: { speed: 5, accuracy: 1, damage: 1, defence: 1, rate: 2 }
  gifts:
    - { when: "to swim", successes: 3 }
    - { when: "to wriggle free", successes: 1 }
