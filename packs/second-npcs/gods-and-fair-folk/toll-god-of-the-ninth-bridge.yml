name: Toll God of the Ninth Bridge
type: second-exalt
icon: stone-bridge
tint: gold
system:
  built: true
  kind: spirit
  adjust: { one: 1, two: 2 }
  concept: A corrupt little god who throws people off his bridge
  motivation: Be promoted to a bridge that somebody has heard of
  essence: 3
  willpower: { rating: 6 }
  attributes:
    strength: 5
    dexterity: 2
    stamina: 5
    charisma: 3
    manipulation: 4
    appearance: 2
    perception: 3
    intelligence: 2
    wits: 3
  abilities:
    melee: 4
    athletics: 3
    awareness: 3
    survival: 4
    bureaucracy: 4
    presence: 3
    politics: 3
  description: >-
    He has the build of a bridge pier and a beard of green weed, in which he keeps the small change. Heaven
    has not audited him since the Contagion. The toll was once a copper and a prayer; it is now your horse,
    your best memory, or one of the children.


    **Use for** a bully who can be fought, bribed or reported to his superiors.


    **Tactics.** He takes up Millstone Form, clinches whoever argues, and throws them over the parapet:
    inflict a fall of 20 yards. He cannot leave the bridge, and sues for terms if anyone starts to break it.


    *This project's own.*
items:
  - name: What I am owed
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 4, virtue: conviction }
  - name: Terror of the censors
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 3 }
  - name: Cobblestone Fists
    type: weapon
    icon: fist
    tint: silver
    system:
      resources: 0
      weapon:
        harm: bashing
        tags: { natural: true }
        line: { speed: 5, accuracy: 2, damage: 5, defence: 1, rate: 2 }
  - name: Dressed Stone
    type: armour
    icon: stone-wall
    tint: silver
    system:
      resources: 0
      armour:
        weight: light
        line: { lethal: 5, bashing: 6, hardness: 4 }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - "@second-charms/set-the-lower-stone"
  - "@second-charms/grain-goes-under"
  - "@second-charms/millstone-form"
  - "@second-charms/caught-between-the-stones"
