name: Gladrien Vanja
type: second-exalt
icon: woman-elf-face
tint: gold
system:
  built: true
  kind: halfCaste
  caste: solar
  concept: Daughter of the Sun, and steward of Rathess
  circle: The Circle of Rathess
  essence: 5
  willpower: { rating: 7 }
  attributes:
    strength: 3
    dexterity: 5
    stamina: 3
    charisma: 4
    manipulation: 1
    appearance: 5
    perception: 3
    intelligence: 2
    wits: 3
  abilities:
    melee: 5
    athletics: 4
    expression: 4
    presence: 3
    awareness: 2
    bureaucracy: 1
    lore: 2
  description: >-
    A child of the Unconquered Sun, raised apart from the world, who has become a holy figure to the Dragon
    Kings. She once did terrible things with a sword that she believed to be sacred. She prays daily for
    forgiveness, and has had no answer.


    **At the table:** a superb duellist and a willing teacher of dodging, who freezes whenever she has to
    decide something.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives her Essence, Melee,
    Performance, Bureaucracy and Temperance; that she plays as a Half-Caste is our reading. Every other
    number, Charm and rating here is this project's own.*
items:
  - name: I must not trust my own heart
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 4, virtue: temperance }
  - name: Earn my father's pardon
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 4, virtue: conviction }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Athletics)
    system: { trait: athletics }
  - "@second-charms/light-foot-on-the-stair"
  - "@second-charms/elsewhere-when-it-falls"
  - "@second-charms/turning-the-reed"
  - from: "@styles/snake-style"
    system: { rank: 2 }
  - "@armoury/daiklave"
  - "@armoury/breastplate"
