name: Hawk
type: animal-shape
icon: hawk-emblem
tint: silver
system:
  description: >-
    It flies, and from a mile up it can count the tents of an army.
  attributes: { strength: 1, dexterity: 4, stamina: 2 }
  weapon:
    name: Talons
    harm: lethal
    line: { speed: 4, accuracy: 2, damage: 2, defence: 0, rate: 2 }
  gifts:
    - { when: "to see from afar", successes: 3 }
    - { when: "to fly", successes: 1 }
