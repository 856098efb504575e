name: Wun Ja
type: second-exalt
icon: modern-city
tint: blue
system:
  built: true
  kind: spirit
  concept: Director of the Bureau of Humanity
  essence: 7
  willpower: { rating: 7 }
  keepsVirtues: true
  virtues: { compassion: 2, conviction: 2, temperance: 3, valour: 4 }
  motivation: Keep her Bureau from dwindling, at any price
  attributes:
    strength: 3
    dexterity: 4
    stamina: 4
    charisma: 5
    manipulation: 7
    appearance: 6
    perception: 5
    intelligence: 6
    wits: 5
  abilities:
    bureaucracy: 7
    politics: 7
    presence: 5
    expression: 5
    lore: 5
    investigation: 4
    awareness: 4
    occult: 4
    subterfuge: 4
    athletics: 2
  wealth: { resources: 5 }
  description: >-
    The goddess of the Shining Metropolis is tall and thin, all metal and glass, though she can pass for
    human. She fell with the great cities of the First Age, and lost much of her rank among the gods. Every
    city god still tithes to her, so she remains among Heaven's strongest, but all that she can see is how
    far there is left to fall.


    She quietly pays the Gold Faction, the Sidereals who want the Solars back, to spare the cities of the
    outer lands. She helps it to pry them from the Realm, and urges their gods to rule them openly.


    **At the table:** a rich, frightened patron, who will break any celestial law and can call on Gold
    Sidereals and their Solar pupils.


    *From the Exalted Past campaign, retold in this project's words. Her Essence and Virtues are the
    campaign's. Every other number, Charm and rating here is this project's own.*
items:
  - name: My Bureau must not shrink
    type: principle
    icon: bank
    tint: white
    system: { rating: 5 }
  - name: The cities must stand
    type: principle
    icon: castle
    tint: white
    system: { rating: 4 }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Bureaucracy)
    system: { trait: bureaucracy }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Politics)
    system: { trait: politics }
  - "@second-charms/every-door-has-a-clerk"
  - "@second-charms/voice-like-a-temple-gong"
  - "@second-charms/words-that-leave-a-mark"
  - "@second-charms/still-water-mind"
  - from: "@second-backgrounds/allies"
    system: { rating: 4, detail: The Gold Faction }
  - from: "@second-backgrounds/backing"
    system: { rating: 5, detail: The Bureau of Humanity }
  - "@armoury/punch"
