name: Mouse
type: animal-shape
icon: rat
tint: silver
system:
  description: >-
    There is a way into every granary, prison and treasury, if you are the size of a thumb.
  category: tiny
  attributes: { strength: 0, dexterity: 5, stamina: 1 }
  gifts:
    - { when: "to hide or slip through a gap", successes: 3 }
