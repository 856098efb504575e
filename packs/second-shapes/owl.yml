name: Owl
type: animal-shape
icon: barn-owl
tint: silver
system:
  description: >-
    It flies without a sound, and the darkest night looks like dusk to it.
  attributes: { strength: 1, dexterity: 3, stamina: 2 }
  weapon:
    name: Talons
    harm: lethal
    line: { speed: 5, accuracy: 1, damage: 2, defence: 0, rate: 2 }
  gifts:
    - { when: "to see or hear by night", successes: 3 }
    - { when: "to fly unheard", successes: 2 }
