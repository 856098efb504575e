name: Nameless Commoner
type: second-exalt
icon: cowled
tint: silver
marks: { strength: commoner, wantField: system.motivation }
system:
  description: Someone with a trade, a family and no wish to fight. _Our addition._
  built: true
  kind: mortal
  essence: 1
  willpower: { rating: 3 }
  attributes:
    {
      strength: 2,
      dexterity: 2,
      stamina: 2,
      charisma: 2,
      manipulation: 2,
      appearance: 2,
      perception: 2,
      intelligence: 2,
      wits: 2,
    }
  abilities: { melee: 1, athletics: 1, awareness: 1, presence: 1, politics: 1, survival: 2, lore: 1 }
items:
  - "@armoury/knife"
