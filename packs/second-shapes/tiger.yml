name: Tiger
type: animal-shape
icon: tiger-head
tint: silver
system:
  description: >-
    Nothing of its weight moves so quietly. Villages empty at the rumour of one.
  attributes: { strength: 5, dexterity: 4, stamina: 4 }
  soak: 1
  weapon:
    name: Claws
    harm: lethal
    line: { speed: 5, accuracy: 2, damage: 4, defence: 1, rate: 2 }
  gifts:
    - { when: "to stalk through cover", successes: 2 }
    - { when: "to leap", successes: 1 }
