name: Dance
type: second-exalt
icon: sword-spin
tint: gold
system:
  built: true
  kind: solar
  caste: dawn
  casteTraits: [melee, ranged, command]
  concept: Bearer of a Daiklave of Conquest
  essence: 3
  willpower: { rating: 7 }
  attributes:
    strength: 4
    dexterity: 4
    stamina: 4
    charisma: 4
    manipulation: 2
    appearance: 3
    perception: 2
    intelligence: 3
    wits: 3
  abilities:
    melee: 5
    command: 5
    ranged: 2
    presence: 3
    athletics: 3
    survival: 2
    awareness: 2
    travel: 2
  description: >-
    A Dawn Caste general. His friend Arianna dug a Daiklave of Conquest out of a tomb in the deep South and
    made him a present of it, and armies have been breaking in front of him ever since.


    **At the table:** switch on his sword's powers under Holdings, and let the players feel what it is to
    stand on the wrong side of one.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives his caste and his
    sword, but no statistics. Every other number, Charm and rating here is this project's own.*
items:
  - name: Win before the killing starts
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 4, virtue: valour }
  - name: I owe Arianna everything
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 3, virtue: conviction }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Command)
    system: { trait: command }
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/turning-the-reed"
  - "@second-charms/deep-rooted-body"
  - from: "@artifacts/daiklave-of-conquest"
    system: { bond: attuned }
  - "@armoury/lamellar"
