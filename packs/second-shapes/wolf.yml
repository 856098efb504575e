name: Wolf
type: animal-shape
icon: wolf-head
tint: silver
system:
  description: >-
    It can trot from dawn to dusk behind a trail that is three days old.
  attributes: { strength: 3, dexterity: 3, stamina: 3 }
  soak: 1
  weapon:
    name: Bite
    harm: lethal
    line: { speed: 5, accuracy: 2, damage: 3, defence: 0, rate: 2 }
  gifts:
    - { when: "to track by scent", successes: 3 }
    - { when: "to run all day", successes: 1 }
