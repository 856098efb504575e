name: Siaka
type: animal-shape
icon: shark-jaws
tint: silver
system:
  description: >-
    This shark is as long as a fishing boat. It breathes water, and is helpless out of it.
  category: huge
  attributes: { strength: 10, dexterity: 4, stamina: 8 }
  soak: 4
  weapon:
    name: Jaws
    harm: lethal
    line: { speed: 6, accuracy: 2, damage: 7, defence: -2, rate: 1 }
  gifts:
    - { when: "to swim", successes: 3 }
    - { when: "to smell blood in water", successes: 3 }
