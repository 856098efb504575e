name: Simhata
type: animal-shape
icon: lion
tint: silver
system:
  description: >-
    Half lion and half horse, it was bred to carry the Exalted into battle. *Its Strength is from the
    Exalted Past campaign.*
  attributes: { strength: 7, dexterity: 3, stamina: 5 }
  soak: 2
  weapon:
    name: Claws
    harm: lethal
    line: { speed: 6, accuracy: 1, damage: 4, defence: 0, rate: 2 }
  gifts:
    - { when: "to charge or race", successes: 2 }
