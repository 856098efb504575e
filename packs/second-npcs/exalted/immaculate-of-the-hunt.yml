name: Immaculate of the Hunt
type: second-exalt
icon: meditation
tint: white
system:
  built: true
  kind: terrestrial
  caste: earth
  adjust: { two: 2 }
  concept: The monk who holds the Anathema still
  motivation: Free the souls that the Anathema have stolen
  essence: 3
  willpower: { rating: 8 }
  attributes:
    strength: 4
    dexterity: 4
    stamina: 5
    charisma: 3
    manipulation: 2
    appearance: 2
    perception: 3
    intelligence: 3
    wits: 3
  abilities:
    melee: 5
    ranged: 2
    athletics: 4
    awareness: 3
    survival: 5
    presence: 4
    occult: 3
    lore: 2
  description: >-
    She is sixty, barefoot, and no taller than your shoulder, and flagstones crack where she stands. She
    believes that a demon has eaten someone's child and is wearing the body. She will pray for that child by
    name while she breaks your arms.


    **Use for** the anvil of the Wyld Hunt, and an enemy who is hard to hate.


    **Tactics.** She takes up Millstone Form, stuns with Thunder Indoors, and clinches the brightest anima
    so that the Huntmaster strikes at DV 0. If he is hard pressed, she uses Defend Other instead.


    *This project's own.*
items:
  - name: The Immaculate Philosophy
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 5, virtue: conviction }
  - name: Pity for the possessed
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 4, virtue: compassion }
  - name: Jade-Ringed Fists
    type: weapon
    icon: fist
    tint: silver
    system:
      resources: 0
      weapon:
        harm: bashing
        tags: { natural: true }
        line: { speed: 5, accuracy: 2, damage: 4, defence: 2, rate: 3 }
  - name: Prayer-Hardened Skin
    type: armour
    icon: stone-wall
    tint: silver
    system:
      resources: 0
      armour:
        weight: light
        line: { lethal: 3, bashing: 3 }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Survival)
    system: { trait: survival }
  - "@second-charms/set-the-lower-stone"
  - "@second-charms/grain-goes-under"
  - "@second-charms/millstone-form"
  - "@second-charms/caught-between-the-stones"
  - "@second-charms/husk-and-kernel"
  - "@second-charms/hailstone-delivery"
  - "@second-charms/thunder-indoors"
