name: Adamant Sadness
type: second-exalt
icon: angel-outfit
tint: blood
system:
  built: true
  kind: abyssal
  caste: dusk
  isClassic: true
  casteTraits: [archery, martialArts, melee, thrown, war]
  favoured: [awareness, bureaucracy, investigation, linguistics, presence]
  concept: Commander of the Eighth Legion of Thorns
  essence: 4
  willpower: { rating: 8 }
  attributes:
    strength: 4
    dexterity: 5
    stamina: 4
    charisma: 3
    manipulation: 4
    appearance: 5
    perception: 4
    intelligence: 4
    wits: 4
  abilities:
    melee: 5
    war: 5
    archery: 4
    martialArts: 3
    thrown: 3
    awareness: 4
    bureaucracy: 3
    investigation: 3
    linguistics: 2
    presence: 4
    dodge: 4
    resistance: 3
    integrity: 3
    athletics: 3
    ride: 2
  description: >-
    She looks like an angel in mourning and sounds like a child, and nothing lives behind either but
    devotion to Oblivion. She serves the Mask of Winters, a lord of the dead who rules the city of Thorns,
    as deputy to his general, the Maiden of the Mirthless Smile.


    The Mask of Winters plays at politics when he could be destroying, and she loathes him for it. Since she
    saw how he punished the Golden Tyrant, she has kept her shock troops on endless exercises far from
    court, which has made them superb. When Solars beat the Tyrant, she took it as an insult to her caste
    and marched on Rathess. A summons halted her at the Gray River.


    **At the table:** an enemy with an army, a grudge, and orders that she would love a pretext to bend.


    *From the Exalted Past campaign, retold in this project's words. Her caste, her favoured Abilities and
    what she cares about are the campaign's. Every other number, Charm and rating here is this project's
    own.*
items:
  - name: Hate the Mask of Winters
    type: principle
    icon: iron-mask
    tint: white
    system: { rating: 4 }
  - name: Get ahead
    type: principle
    icon: stairs-goal
    tint: white
    system: { rating: 4, virtue: conviction }
  - name: Despise failure
    type: principle
    icon: broken-shield
    tint: white
    system: { rating: 3, virtue: valour }
  - name: All things belong to Oblivion
    type: principle
    icon: vortex
    tint: white
    system: { rating: 5, virtue: conviction }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (War)
    system: { trait: war }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Presence)
    system: { trait: presence }
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/five-strokes-of-the-bell"
  - "@second-charms/turning-the-reed"
  - "@second-charms/answering-edge"
  - "@second-charms/light-foot-on-the-stair"
  - "@second-charms/elsewhere-when-it-falls"
  - "@second-charms/deep-rooted-body"
  - from: "@styles/azure-justice-form"
    system: { rank: 3 }
  - from: "@second-backgrounds/followers"
    system: { rating: 5, detail: The Eighth Legion }
  - from: "@armoury/daiklave"
    name: Soulsteel Daiklave
    system:
      description: It murmurs when drawn.
      bond: attuned
      material:
        name: Soulsteel
        tier: magical
        family: soulsteel
        kin: [abyssal]
        melee: { accuracy: 2 }
  - "@armoury/long-bow"
  - "@armoury/lamellar"
