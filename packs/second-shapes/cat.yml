name: Cat
type: animal-shape
icon: cat
tint: silver
system:
  description: >-
    Every kitchen and palace has one, and nobody asks what it overheard.
  attributes: { strength: 1, dexterity: 4, stamina: 1 }
  weapon:
    name: Claws
    harm: lethal
    line: { speed: 4, accuracy: 2, damage: 0, defence: 1, rate: 3 }
  gifts:
    - { when: "to sneak or balance", successes: 2 }
    - { when: "to see in the dark", successes: 1 }
