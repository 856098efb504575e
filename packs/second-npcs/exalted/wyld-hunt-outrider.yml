name: Wyld Hunt Outrider
type: second-exalt
icon: archer
tint: green
system:
  built: true
  kind: terrestrial
  caste: wood
  concept: The tracker and archer of the Wyld Hunt
  motivation: Never lose a trail
  essence: 3
  willpower: { rating: 7 }
  attributes:
    strength: 3
    dexterity: 5
    stamina: 3
    charisma: 2
    manipulation: 2
    appearance: 3
    perception: 4
    intelligence: 3
    wits: 4
  abilities:
    ranged: 5
    melee: 3
    athletics: 4
    awareness: 4
    survival: 4
    subterfuge: 3
    travel: 3
    occult: 2
  description: >-
    The grass tells him who has stepped on it. He has followed the circle for nineteen days, sleeping in
    their cold camps and learning which of them snores, and he has grown rather fond of them. His arrows are
    still alive, and put out leaves in the wound.


    **Use for** the first sign that the Hunt is coming. He joins the Immaculate of the Hunt and the
    Huntmaster for the kill.


    **Tactics.** He shoots from three-quarter cover at a hundred yards, poisons as many as he can, and slips
    away. In the full Hunt he picks on sorcerers and healers. He disengages from anyone who reaches him.


    *This project's own.*
items:
  - name: The Immaculate Philosophy
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 3, virtue: conviction }
  - name: Respect for the quarry
    type: principle
    icon: inner-self
    tint: white
    system: { rating: 3, virtue: compassion }
  - from: "@styles/greenwoods-skirmisher-style"
    system: { rank: 3 }
  - from: "@armoury/long-bow"
    name: Living Bow
    system:
      weapon:
        line: { damage: 3 }
        venom: { damage: 3, difficulty: 3, penalty: 2 }
  - "@armoury/knife"
  - "@armoury/buff-jacket"
  - from: "@second-charms/first-excellency"
    name: First Excellency (Ranged)
    system: { trait: ranged }
  - "@second-charms/arrow-finds-the-gap"
  - "@second-charms/a-nail-through-the-shadow"
  - "@second-charms/the-hill-lends-a-shoulder"
  - "@second-charms/undertow-step"
  - "@second-charms/the-ground-tells-tales"
