name: Aata
type: second-exalt
icon: sun-priest
tint: gold
system:
  built: true
  kind: solar
  caste: zenith
  casteTraits: [expression, presence, survival]
  concept: Priest and general who ate the Peach of Immortality
  circle: The Circle of Rathess
  essence: 4
  willpower: { rating: 6 }
  attributes:
    strength: 4
    dexterity: 4
    stamina: 4
    charisma: 5
    manipulation: 2
    appearance: 3
    perception: 3
    intelligence: 2
    wits: 3
  abilities:
    melee: 5
    command: 5
    bureaucracy: 4
    awareness: 4
    expression: 4
    presence: 3
    survival: 2
    athletics: 3
    investigation: 1
    occult: 1
  description: >-
    The war leader of the Solars of Rathess, and their voice in prayer. He has been given up for dead once,
    and has eaten one of Heaven's peaches. He is slowly noticing that he keeps leaving the people he loves
    in dangerous places.


    **At the table:** he would rather disperse a mob than kill it, and he is known everywhere as Anathema,
    which is what the Realm calls a Solar.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives his Essence,
    Willpower, War, Bureaucracy, Awareness, Resistance, Investigation and Medicine. Every other number,
    Charm and rating here is this project's own.*
items:
  - name: The Sun's work comes first
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 4, virtue: conviction }
  - name: Stand between the army and the people
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 3, virtue: valour }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Command)
    system: { trait: command }
  - "@second-charms/turning-the-reed"
  - "@second-charms/gate-that-does-not-open"
  - "@second-charms/voice-like-a-temple-gong"
  - "@second-charms/still-water-mind"
  - "@second-charms/deep-rooted-body"
  - from: "@styles/firebrand-demagogue-style"
    system: { rank: 2 }
  - "@armoury/daiklave"
  - "@armoury/breastplate"
