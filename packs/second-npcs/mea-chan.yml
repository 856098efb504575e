name: Mea-Chan
type: second-exalt
icon: lion
tint: silver
system:
  built: true
  kind: lunar
  caste: fullMoon
  casteTraits: [strength, dexterity, stamina]
  concept: Nejimaru's shield
  circle: The Circle of Rathess
  essence: 6
  willpower: { rating: 8 }
  attributes:
    strength: 6
    dexterity: 6
    stamina: 5
    charisma: 3
    manipulation: 2
    appearance: 4
    perception: 4
    intelligence: 2
    wits: 4
  abilities:
    melee: 6
    survival: 6
    athletics: 4
    awareness: 4
    presence: 2
    subterfuge: 2
  description: >-
    An old and very strong Lunar, whose spirit shape is a simhata, half lion and half horse. After she saw
    what the weapons of the First Age can do, she set about making her body into a wall for the one she
    loves to stand behind.


    **At the table:** she is far mightier than the Solars whom she follows, and uses it all on defence. In
    her spirit shape her Strength is 8.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives her Essence,
    Strength, Dexterity, Martial Arts, Survival and spirit shape. Every other number, Charm and rating here
    is this project's own.*
items:
  - name: Nothing reaches him while I stand
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 5, virtue: compassion }
  - name: Grow harder every day
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 3, virtue: conviction }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Dexterity)
    system: { trait: dexterity }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Stamina)
    system: { trait: stamina }
  - from: "@second-charms/third-shape-awakening"
    system: { origin: native }
  - "@second-charms/hide-of-the-old-boar"
  - "@second-charms/fat-for-the-winter"
  - "@second-charms/claws-of-the-waning-light"
  - "@second-charms/shoulders-like-a-hill"
  - from: "@second-shapes/simhata"
    system: { isTotem: true }
  - "@second-shapes/cat"
  - "@second-shapes/mammoth"
  - from: "@styles/vigilant-guardian-style"
    system: { rank: 3 }
  - "@armoury/claws"
