name: Nejimaru
type: second-exalt
icon: gear-hammer
tint: gold
system:
  built: true
  kind: solar
  caste: twilight
  casteTraits: [lore, occult, investigation]
  concept: Sorcerer and engineer of Rathess
  circle: The Circle of Rathess
  essence: 4
  willpower: { rating: 8 }
  attributes:
    strength: 2
    dexterity: 3
    stamina: 3
    charisma: 2
    manipulation: 3
    appearance: 2
    perception: 4
    intelligence: 5
    wits: 4
  abilities:
    lore: 5
    occult: 5
    investigation: 3
    presence: 4
    command: 3
    survival: 2
    athletics: 2
    awareness: 2
    melee: 1
  description: >-
    The savant of the Solars of Rathess. He worked out how to wake a mortal's Essence, and then, with the
    skin-mounted amulet, how to give the woken more of it. He was once easily led, and has spent years of
    solitude making sure that it cannot happen again.


    **At the table:** he hides from his Circle in a workshop, and will trade almost anything for a First Age
    library.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives his Willpower,
    Perception, Integrity, War, Survival and Temperance. Every other number, Charm and rating here is this
    project's own.*
items:
  - name: Nobody else will steer my mind
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 4, virtue: temperance }
  - name: Mortals can be raised up
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 4, virtue: conviction }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Lore)
    system: { trait: lore }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Occult)
    system: { trait: occult }
  - "@second-charms/one-lamp-lights-another"
  - "@second-charms/glorious-celestial-invigoration-meditation"
  - "@second-charms/first-circle-sorcery"
  - "@second-charms/bridge-of-borrowed-moths"
  - "@second-charms/the-loose-thread"
  - "@second-charms/still-water-mind"
  - from: "@styles/iron-handed-labourer-style"
    system: { rank: 3 }
  - "@armoury/staff"
