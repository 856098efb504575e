name: Nameless Legend
type: second-exalt
icon: sun-spear
tint: gold
marks: { strength: legend, wantField: system.motivation }
system:
  description: A power that a whole circle should take seriously. _Our addition._
  built: true
  kind: solar
  caste: dawn
  essence: 4
  willpower: { rating: 9 }
  attributes:
    {
      strength: 5,
      dexterity: 5,
      stamina: 5,
      charisma: 4,
      manipulation: 3,
      appearance: 3,
      perception: 4,
      intelligence: 3,
      wits: 4,
    }
  abilities: { melee: 5, athletics: 5, awareness: 4, presence: 5, politics: 3, survival: 5, lore: 3 }
items:
  - { from: "@second-charms/first-excellency", name: First Excellency (Melee), system: { trait: melee } }
  - {
      from: "@second-charms/first-excellency",
      name: First Excellency (Presence),
      system: { trait: presence },
    }
  - "@second-charms/noon-shadow-cut"
  - "@second-charms/five-strokes-of-the-bell"
  - "@second-charms/turning-the-reed"
  - "@second-charms/gate-that-does-not-open"
  - "@second-charms/deep-rooted-body"
  - "@armoury/great-sword"
  - "@armoury/lamellar"
