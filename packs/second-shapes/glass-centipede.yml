name: Glass Centipede
type: animal-shape
icon: centipede
tint: silver
system:
  description: >-
    The Wyld makes these, as long as a wagon and as clear as ice. Only its last meal can be seen.
  category: monstrous
  attributes: { strength: 6, dexterity: 5, stamina: 4 }
  soak: 6
  weapon:
    name: Pincers
    harm: lethal
    line: { speed: 4, accuracy: 1, damage: 3, defence: 1, rate: 3 }
  gifts:
    - { when: "to climb anything", successes: 2 }
    - { when: "to go unseen while still", successes: 2 }
