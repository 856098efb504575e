name: The Sign for Falling
type: worx-spell
icon: falling-rocks
tint: green
system:
  description: >-
    You draw the glyph for falling in the air overhead. Every loose stone, pot and roof tile nearby flies up
    in order to obey it, then comes down again. Your first target takes width + 1 shock. Every target also takes 3 shock, which no armour stops.


    *An addition of this project.*
  magic: sorcery
  rank: 3
  skill: lore
  damage: { shock: { byWidth: true, plus: 1 }, area: 3 }
