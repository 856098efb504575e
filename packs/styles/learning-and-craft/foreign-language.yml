name: Foreign Language
type: style
icon: talk
tint: blue
system:
  kind: language
  abilities: [lore]
  description: >-
    A language is bought like a Style, but gives no dice. One dot is basic, two capable and three fluent.
    Take one copy of this for each language, and write its name on it. Your mother tongue costs nothing, and
    the Exalted also have Old Realm from the moment they are chosen. You understand a close relative of your
    language at one dot less, and a distant relative at two dots less.
