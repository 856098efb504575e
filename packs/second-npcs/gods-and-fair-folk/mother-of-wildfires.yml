name: Mother of Wildfires
type: second-exalt
icon: burning-forest
tint: red
system:
  built: true
  kind: spirit
  adjust: { one: 3, two: 4 }
  concept: A great goddess, and a match for a whole circle
  motivation: Burn the old forest, so that the new one can be born
  essence: 5
  willpower: { rating: 9 }
  attributes:
    strength: 5
    dexterity: 5
    stamina: 5
    charisma: 4
    manipulation: 3
    appearance: 4
    perception: 4
    intelligence: 3
    wits: 4
  abilities:
    melee: 5
    ranged: 5
    athletics: 4
    awareness: 4
    survival: 5
    presence: 5
    occult: 3
  description: >-
    She is a doe forty feet tall, made of the moment at which a pine tree catches. Her fawns run ahead of
    her as sparks. She comes once in a century, the seeds cannot open without her, and this time someone has
    built a city in the way.


    **Use for** the climax of a story. Killing her dooms the forest, so the better victory is to turn her
    aside.


    **Tactics.** She puts up Skin of Fired Clay, breathes on archers, and sweeps her antlers through
    everyone who is close. Inflict Bonfire on anyone who ends an action beside her. She spares whoever is
    carrying a child or a seedling.


    *This project's own.*
items:
  - name: The forest that is to come
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 5, virtue: compassion }
  - name: Nothing should last for ever
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 4, virtue: conviction }
  - name: Burning Antlers
    type: weapon
    icon: deer-head
    tint: silver
    system:
      resources: 0
      weapon:
        tags: { natural: true }
        line: { speed: 5, accuracy: 2, damage: 7, defence: 1, rate: 2 }
  - name: Furnace Breath
    type: weapon
    icon: fire-breath
    tint: silver
    system:
      resources: 0
      weapon:
        ranged: true
        tags: { natural: true, fixed: true, flame: true }
        line: { speed: 6, accuracy: 1, damage: 13, defence: 0, rate: 1, range: 20 }
  - name: Bark and Embers
    type: armour
    icon: burning-embers
    tint: silver
    system:
      resources: 0
      armour:
        weight: light
        line: { lethal: 7, bashing: 7, hardness: 5 }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Ranged)
    system: { trait: ranged }
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/harvest-in-one-stroke"
  - "@second-charms/skin-of-fired-clay"
  - "@second-charms/voice-like-a-temple-gong"
  - "@second-charms/the-look-that-ends-the-argument"
  - "@second-charms/turning-the-reed"
