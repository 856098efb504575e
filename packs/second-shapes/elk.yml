name: Elk
type: animal-shape
icon: deer
tint: silver
system:
  description: >-
    This is as large as an ordinary shape gets. Its antlers turn a spear as well as any shield.
  attributes: { strength: 5, dexterity: 3, stamina: 4 }
  soak: 1
  weapon:
    name: Antlers
    harm: lethal
    line: { speed: 6, accuracy: 0, damage: 4, defence: 2, rate: 1 }
  gifts:
    - { when: "to travel through snow or forest", successes: 2 }
