name: Storm Eel
type: animal-shape
icon: sea-serpent
tint: silver
system:
  description: >-
    It swims through thunderheads as other eels swim through weed, and it flies in any weather.
  category: monstrous
  attributes: { strength: 5, dexterity: 5, stamina: 5 }
  soak: 2
  weapon:
    name: Lightning
    harm: bashing
    line: { speed: 5, accuracy: 2, damage: 8, defence: 0, rate: 1 }
  gifts:
    - { when: "to fly through wind and rain", successes: 3 }
