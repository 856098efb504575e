name: The Sign for Falling
type: worx-spell
icon: falling-rocks
tint: green
system:
  description: >-
    A Silurian glyph, drawn overhead. Whatever is loose nearby takes it as an instruction, and goes up in
    order to obey.


    *An addition of this project.*
  magic: sorcery
  rank: 3
  skill: lore
  damage: { shock: { byWidth: true, plus: 1 }, area: 3 }
