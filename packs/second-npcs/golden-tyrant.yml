name: The Irreproachable and Golden Tyrant
type: second-exalt
icon: black-knight-helm
tint: blood
system:
  built: true
  kind: abyssal
  caste: dusk
  casteTraits: [melee, ranged, command]
  concept: Deathknight in disgrace
  essence: 4
  willpower: { rating: 8 }
  attributes:
    strength: 5
    dexterity: 5
    stamina: 4
    charisma: 4
    manipulation: 3
    appearance: 4
    perception: 2
    intelligence: 2
    wits: 3
  abilities:
    melee: 5
    command: 4
    presence: 4
    athletics: 3
    survival: 3
    awareness: 2
    ranged: 2
  description: >-
    An Abyssal warrior who serves the Mask of Winters, a lord of the dead. His master punished him, and then
    the Solars of Rathess beat him, which his fellow deathknights think the greater shame. It was after
    meeting him that the whole Circle took up perfect defences.


    **At the table:** he has one chance left to prove his name, and he will spend any number of soldiers on
    it.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives his caste and his
    defeat, but no statistics. Every other number, Charm and rating here is this project's own.*
items:
  - name: Nobody will laugh at me twice
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 5, virtue: valour }
  - name: Regain my master's favour
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 3, virtue: conviction }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Melee)
    system: { trait: melee }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Presence)
    system: { trait: presence }
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/five-strokes-of-the-bell"
  - "@second-charms/turning-the-reed"
  - "@second-charms/deep-rooted-body"
  - "@second-charms/the-dead-do-not-flinch"
  - from: "@styles/azure-justice-form"
    system: { rank: 3 }
  - "@armoury/great-sword"
  - "@armoury/superheavy-plate"
