name: Tyrant Lizard
type: animal-shape
icon: dinosaur-rex
tint: silver
system:
  description: >-
    It is a two-legged reptile as tall as a house. The eastern forests belong to it, and armies go round.
    *Its Strength is from the Exalted Past campaign.*
  category: huge
  attributes: { strength: 14, dexterity: 2, stamina: 10 }
  soak: 7
  weapon:
    name: Jaws
    harm: lethal
    line: { speed: 7, accuracy: 0, damage: 8, defence: -3, rate: 1 }
  gifts:
    - { when: "to terrify", successes: 3 }
