name: Tachi-Kun
type: second-exalt
icon: samurai-helmet
tint: white
system:
  built: true
  kind: spirit
  concept: War god of the Centre
  essence: 7
  willpower: { rating: 9 }
  attributes:
    strength: 7
    dexterity: 6
    stamina: 7
    charisma: 5
    manipulation: 3
    appearance: 4
    perception: 5
    intelligence: 4
    wits: 6
  abilities:
    melee: 7
    ranged: 4
    command: 7
    presence: 5
    survival: 6
    athletics: 5
    awareness: 5
    lore: 4
    politics: 3
    bureaucracy: 3
  adjust: { one: 4, two: 4 }
  description: >-
    Wherever Exalt meets Exalt in battle, Tachi-Kun is watching. He stands almost eight feet high in plate
    of jade and starmetal, behind a helm shaped like a dragon's face, and carries the great axe Terrible
    Mountain Cutter.


    He misses the Solars. The Dragon-Blooded fight well, but in packs, and he cannot think of that as
    heroism. All the same he backs the Bronze Faction, the Sidereals who had the Solars killed. Darunla, war
    goddess of the East, took the other side and vanished. He and Voharun, crow god of war in the North,
    were friends before the Usurpation; neither will say what happened.


    **At the table:** he would risk much to see one true duel.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives him no statistics.
    Every other number, Charm and rating here is this project's own.*
items:
  - name: War belongs to heroes
    type: principle
    icon: laurels
    tint: white
    system: { rating: 4, virtue: valour }
  - name: Never give the Bronze Faction cause
    type: principle
    icon: drama-masks
    tint: white
    system: { rating: 3, virtue: temperance }
  - name: Outdo Voharun
    type: principle
    icon: raven
    tint: white
    system: { rating: 3 }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Command)
    system: { trait: command }
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/hill-splitting-blow"
  - "@second-charms/five-strokes-of-the-bell"
  - "@second-charms/turning-the-reed"
  - "@second-charms/answering-edge"
  - "@second-charms/gate-that-does-not-open"
  - from: "@armoury/axe"
    name: Terrible Mountain Cutter
    system:
      description: |-
        A god's axe, as tall as a door.

        *Its figures are this project's own.*
      resources: 5
      weapon:
        weight: heavy
        tags: { piercing: true }
        line: { speed: 5, accuracy: 2, damage: 14, defence: 0, rate: 2, overwhelming: 4, hands: 2 }
  - from: "@armoury/artifact-superheavy-plate"
    name: Plate of Jade and Starmetal
    system:
      description: Its helm is a dragon's face.
      bond: attuned
      material:
        name: Jade
        tier: magical
        family: jade
        kin: [spirit]
        melee: { accuracy: 0, defence: 0, rate: 0 }
        liftsFatigue: true
        armour: { lethal: 0, bashing: 0, hardness: 1 }
