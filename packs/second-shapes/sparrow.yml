name: Sparrow
type: animal-shape
icon: sparrow
tint: silver
system:
  description: >-
    It flies, and no sentry has ever reported one.
  category: tiny
  attributes: { strength: 0, dexterity: 5, stamina: 1 }
  gifts:
    - { when: "to go unremarked", successes: 3 }
    - { when: "to fly", successes: 1 }
