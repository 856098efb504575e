name: The God of the Armoured Legion
type: second-exalt
icon: robot-helmet
tint: white
system:
  built: true
  kind: spirit
  concept: A newborn god of soldiers and their machines
  essence: 2
  willpower: { rating: 5 }
  attributes:
    strength: 4
    dexterity: 3
    stamina: 4
    charisma: 2
    manipulation: 1
    appearance: 2
    perception: 3
    intelligence: 3
    wits: 3
  abilities:
    melee: 3
    ranged: 3
    command: 2
    occult: 3
    lore: 2
    subterfuge: 3
    survival: 3
    awareness: 3
  description: >-
    When Rathess raised a legion of enlightened mortals in powered armour, a god came into being to look
    after them. He is a few years old, has no friends in Heaven, and knows every soldier's name.


    **At the table:** he is earnest, overworked and easily bullied by older gods, and needs a patron.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives only his office, and
    a joking name that is left out here. Every other number, Charm and rating here is this project's own.*
items:
  - name: Bring every one of them back
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 4, virtue: compassion }
  - name: Keep the armour running
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 3, virtue: conviction }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Occult)
    system: { trait: occult }
  - "@second-charms/skin-of-fired-clay"
  - "@artifacts/skin-mounted-amulet"
  - "@armoury/firewand"
  - "@armoury/lamellar"
