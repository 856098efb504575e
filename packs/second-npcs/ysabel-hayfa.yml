name: Ysabel Hayfa
type: second-exalt
icon: battle-mech
tint: brass
system:
  built: true
  kind: enlightened
  concept: Mercenary with her own warstrider
  essence: 2
  willpower: { rating: 7 }
  attributes:
    strength: 3
    dexterity: 4
    stamina: 3
    charisma: 2
    manipulation: 3
    appearance: 3
    perception: 4
    intelligence: 3
    wits: 4
  abilities:
    melee: 4
    ranged: 3
    command: 2
    lore: 3
    occult: 3
    travel: 4
    athletics: 3
    awareness: 3
    bureaucracy: 2
    survival: 2
    presence: 2
  wealth: { resources: 3, hoard: 3000 }
  description: >-
    A mortal woman with awakened Essence, known around Gem, who hires out herself and her scout warstrider,
    a walking war machine twenty feet tall.


    **At the table:** the machine eats money, so she listens to every offer. Put on the Scout Warstrider,
    under Holdings, when she climbs in.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives her no statistics.
    Every other number, Charm and rating here is this project's own.*
items:
  - name: Keep the machine walking
    type: principle
    icon: gears
    tint: white
    system: { rating: 4, virtue: conviction }
  - "@principles/my-word-is-iron"
  - "@principles/never-be-poor-again"
  - from: "@styles/hillshaking-bombardier-style"
    system: { rank: 3 }
  - from: "@styles/iron-handed-labourer-style"
    system: { rank: 2 }
  - "@armoury/straight-sword"
  - from: "@armoury/superheavy-plate"
    name: Scout Warstrider
    system:
      description: |-
        A light war machine in the shape of a giant.

        *Its figures are this project's own.*
      resources: 5
      equipped: false
      armour:
        line: { lethal: 14, bashing: 14, hardness: 8, mobility: -2, fatigue: 2 }
