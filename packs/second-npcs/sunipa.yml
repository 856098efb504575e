name: Sunipa
type: second-exalt
icon: sword-altar
tint: green
system:
  built: true
  kind: spirit
  concept: War god of the East, and of war's laws
  essence: 6
  willpower: { rating: 8 }
  attributes:
    strength: 5
    dexterity: 5
    stamina: 5
    charisma: 5
    manipulation: 4
    appearance: 3
    perception: 5
    intelligence: 5
    wits: 5
  abilities:
    melee: 6
    ranged: 6
    command: 6
    bureaucracy: 6
    presence: 4
    politics: 4
    awareness: 4
    athletics: 4
    survival: 4
    lore: 4
  adjust: { one: 3, two: 3 }
  description: >-
    Orders, truces, ransoms, drill and mercenary contracts all belong to Sunipa. She appears as a trim woman
    of middle years, black of eye and cropped hair. Her green and silver engine-armour is disguised as a
    common soldier's breastplate, and she pairs a fire lance with a sword of ice.


    When the Dragon-Blooded overthrew the Solars, she hated the mutiny, yet stood by the common soldiers,
    who were obeying their officers. Her reward was the seat of Darunla, a goddess who sided with the Solars
    and vanished, and she has been afraid ever since. She reports to two greater war gods, E-Naluna and Hu
    Dai Liang, lifts no hand against the new Solars, and forbids her staff to help them.


    **At the table:** she will favour rebels who have a just cause, spare the innocent and mean to build
    something. The rest she counts as bandits.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives her no statistics.
    Every other number, Charm and rating here is this project's own.*
items:
  - name: Even war has laws
    type: principle
    icon: scales
    tint: white
    system: { rating: 5, virtue: temperance }
  - name: Look after my soldiers
    type: principle
    icon: spears
    tint: white
    system: { rating: 4, virtue: compassion }
  - name: Do not end like Darunla
    type: principle
    icon: wolf-head
    tint: white
    system: { rating: 4 }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Ranged)
    system: { trait: ranged }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Command)
    system: { trait: command }
  - "@second-charms/turning-the-reed"
  - "@second-charms/arrow-finds-the-gap"
  - "@second-charms/flight-of-starlings"
  - "@second-charms/every-door-has-a-clerk"
  - "@second-charms/still-water-mind"
  - from: "@armoury/straight-sword"
    name: Neverfrost
    system:
      description: A slashing sword of unmelting ice.
      material:
        name: Unmelting Ice
        tier: lesser
        family: unmelting-ice
        resources: 4
        melee: { damage: 1 }
        quirk:
          when: against a creature of fire
          effects: [{ kind: unsoakable, value: 1, rolls: attack }]
  - from: "@armoury/long-bow"
    name: Delicate Scarlet Blossom
    system:
      description: |-
        A lance that throws fire.

        *Its figures are this project's own.*
      resources: 5
      weapon:
        line: { speed: 5, accuracy: 2, damage: 8, rate: 1, range: 100 }
  - from: "@armoury/lamellar"
    name: Veiled Engine-Armour
    system:
      description: |-
        It looks like a grey breastplate over leather.

        *Its figures are this project's own.*
      resources: 5
      armour:
        line: { lethal: 10, bashing: 10, mobility: 0, fatigue: 0 }
