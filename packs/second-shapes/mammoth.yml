name: Mammoth
type: animal-shape
icon: mammoth
tint: silver
system:
  description: >-
    The whole Circle can ride on its back, and a palisade is only something to scratch against.
  category: huge
  attributes: { strength: 12, dexterity: 2, stamina: 9 }
  soak: 6
  weapon:
    name: Tusks
    harm: lethal
    line: { speed: 6, accuracy: -1, damage: 6, defence: -2, rate: 1 }
  gifts:
    - { when: "to push, pull or carry", successes: 3 }
    - { when: "to endure cold", successes: 3 }
