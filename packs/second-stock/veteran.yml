name: Nameless Veteran
type: second-exalt
icon: spartan-helmet
tint: silver
marks: { strength: veteran, wantField: system.motivation }
system:
  description: A mortal who has lived through many fights. _Our addition._
  built: true
  kind: mortal
  essence: 1
  willpower: { rating: 6 }
  attributes:
    {
      strength: 3,
      dexterity: 4,
      stamina: 3,
      charisma: 2,
      manipulation: 2,
      appearance: 2,
      perception: 3,
      intelligence: 2,
      wits: 3,
    }
  abilities: { melee: 3, athletics: 3, awareness: 3, presence: 2, politics: 1, survival: 3, lore: 1 }
items:
  - "@armoury/straight-sword"
  - "@armoury/lamellar"
