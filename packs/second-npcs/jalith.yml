name: Jalith
type: second-exalt
icon: tiger-head
system:
  built: true
  kind: solar
  caste: dawn
  casteTraits: [melee, ranged, command]
  favoured: [survival, athletics, awareness]
  concept: Beast-trainer of Halta
  essence: 3
  willpower: { rating: 6 }
  attributes:
    strength: 3
    dexterity: 5
    stamina: 3
    charisma: 4
    manipulation: 2
    appearance: 3
    perception: 4
    intelligence: 2
    wits: 3
  abilities:
    ranged: 5
    melee: 3
    command: 3
    survival: 5
    athletics: 4
    awareness: 3
    subterfuge: 2
    presence: 2
    travel: 2
  description: >-
    Jalith is about sixteen and has been a Solar for three years. She marched with the army of Halta, her
    forest nation, when it joined the warlord Kaneko against its old enemies, the Linowan. Three clever
    beasts are her familiars, of which the leopard is famous, and she can drill animals into crack troops as
    other Solars drill peasants.


    **At the table:** a useful, prickly ally, on the far side of a very old feud.


    *From the Exalted Past campaign, retold in this project's words. The campaign gives her caste, her age
    and her familiars. Every other number, Charm and rating here is this project's own.*
items:
  - name: Halta above the Linowan
    type: principle
    icon: pine-tree
    tint: white
    system: { rating: 4, virtue: conviction }
  - name: My beasts are my family
    type: principle
    icon: paw-heart
    tint: white
    system: { rating: 4, virtue: compassion }
  - name: I am not a child
    type: principle
    icon: heart-inside
    tint: white
    system: { rating: 3, virtue: valour }
  - from: "@second-charms/first-excellency"
    name: First Excellency (Ranged)
    system: { trait: ranged }
  - from: "@second-charms/second-excellency"
    name: Second Excellency (Survival)
    system: { trait: survival }
  - "@second-charms/arrow-finds-the-gap"
  - "@second-charms/flight-of-starlings"
  - "@second-charms/light-foot-on-the-stair"
  - "@second-charms/elsewhere-when-it-falls"
  - "@second-charms/listening-to-the-dust"
  - from: "@styles/greenwoods-skirmisher-style"
    system: { rank: 3 }
  - from: "@styles/wall-running-gymnast-style"
    system: { rank: 2 }
  - from: "@second-backgrounds/familiar"
    system: { rating: 5, detail: A leopard and two other beasts }
  - "@armoury/long-bow"
  - "@armoury/knife"
  - "@armoury/buff-jacket"
