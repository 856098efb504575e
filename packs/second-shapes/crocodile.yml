name: Crocodile
type: animal-shape
icon: croc-jaws
tint: silver
system:
  description: >-
    In a river it is a log until the last instant. Its back is as good as lamellar.
  attributes: { strength: 5, dexterity: 2, stamina: 5 }
  soak: 5
  weapon:
    name: Jaws
    harm: lethal
    line: { speed: 6, accuracy: 1, damage: 6, defence: -2, rate: 1 }
  gifts:
    - { when: "to lurk in water", successes: 3 }
