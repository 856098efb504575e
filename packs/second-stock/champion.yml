name: Nameless Champion
type: second-exalt
icon: samurai-helmet
tint: red
marks: { strength: champion, wantField: system.motivation }
system:
  description: One of the lesser Exalted, or their equal. _Our addition._
  built: true
  kind: terrestrial
  caste: fire
  essence: 3
  willpower: { rating: 7 }
  attributes:
    {
      strength: 4,
      dexterity: 4,
      stamina: 3,
      charisma: 3,
      manipulation: 3,
      appearance: 3,
      perception: 3,
      intelligence: 2,
      wits: 3,
    }
  abilities: { melee: 5, athletics: 4, awareness: 3, presence: 3, politics: 3, survival: 3, lore: 2 }
items:
  - { from: "@second-charms/first-excellency", name: First Excellency (Melee), system: { trait: melee } }
  - {
      from: "@second-charms/first-excellency",
      name: First Excellency (Presence),
      system: { trait: presence },
    }
  - "@armoury/great-sword"
  - "@armoury/lamellar"
