name: Balan
type: second-exalt
icon: sword-brandish
tint: gold
system:
  built: true
  kind: solar
  caste: night
  casteTraits: [athletics, awareness, subterfuge]
  concept: One-eyed swordsman who found his honour late
  circle: The Circle of Rathess
  essence: 3
  willpower: { rating: 6 }
  attributes:
    strength: 4
    dexterity: 5
    stamina: 3
    charisma: 2
    manipulation: 3
    appearance: 2
    perception: 3
    intelligence: 2
    wits: 4
  abilities:
    melee: 5
    command: 4
    athletics: 3
    awareness: 3
    subterfuge: 3
    occult: 2
    lore: 2
    bureaucracy: 2
    travel: 1
  description: >-
    One of the three Solars who freed Rathess, the ruined jungle city of the reptilian Dragon Kings. He came
    to the city scarred, half blind and terrified of monsters. His own holy armour later burned the scars
    off him, and somewhere on the road he was surprised to find that he had a conscience.


    **At the table:** he opens a fight with a flurry and every mote that he has, and is the first to go back
    for a friend.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives his War, Athletics,
    Occult, Lore, Bureaucracy, Sail, Valour and Compassion. Every other number, Charm and rating here is
    this project's own.*
items:
  - name: I do not run any more
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 4, virtue: valour }
  - name: My friends come home alive
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 3, virtue: compassion }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Athletics)
    system: { trait: athletics }
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/five-strokes-of-the-bell"
  - "@second-charms/light-foot-on-the-stair"
  - "@second-charms/their-miss-is-my-beginning"
  - from: "@styles/mantis-style"
    system: { rank: 3 }
  - "@armoury/daiklave"
  - "@armoury/lamellar"
