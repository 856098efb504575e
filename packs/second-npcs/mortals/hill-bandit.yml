name: Hill Bandit
type: second-exalt
icon: bandit
tint: silver
system:
  built: true
  isExtra: true
  kind: mortal
  concept: A hungry extra, for ambushes by the half-dozen
  motivation: Get through the winter without going home empty-handed
  essence: 1
  willpower: { rating: 3 }
  attributes:
    strength: 2
    dexterity: 2
    stamina: 2
    charisma: 2
    manipulation: 2
    appearance: 2
    perception: 2
    intelligence: 2
    wits: 2
  abilities: { melee: 2, ranged: 1, athletics: 1, awareness: 2, subterfuge: 2, survival: 1 }
  description: >-
    Last year he had a field. Then the satrap's men came twice for the same tax, and now he has his dead
    brother's jacket, a wood axe and a place on the ridge from which he can see two miles of road.


    **Use for** a first fight, a toll on the road, or a problem that a Solar could solve better with a
    speech.


    **Tactics.** They open with slings from half cover, then rush whoever looks richest. They run as soon as
    two of them fall.


    *This project's own.*
items:
  - name: My village must eat
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 3, virtue: compassion }
  - "@armoury/axe"
  - "@armoury/sling"
  - "@armoury/buff-jacket"
