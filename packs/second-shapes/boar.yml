name: Boar
type: animal-shape
icon: boar
tint: silver
system:
  description: >-
    It eats anything, fears nothing, and goes through a thorn hedge without noticing.
  attributes: { strength: 4, dexterity: 2, stamina: 5 }
  soak: 3
  weapon:
    name: Tusks
    harm: lethal
    line: { speed: 5, accuracy: 1, damage: 4, defence: -1, rate: 1 }
  gifts:
    - { when: "to withstand poison", successes: 2 }
    - { when: "to force a way through", successes: 1 }
