name: Malfean Scholar Style
type: style
icon: burning-book
tint: blue
system:
  abilities: [occult, lore]
  description: >-
    The demon Orabilis keeps libraries of glass in Hell. He lets anyone study there, but destroys those who
    learn too much. Those who stop in time come away knowing the demon realm thoroughly: its lineages, its
    etiquette, its skies and its many statutes.
  restrictions: Only for knowledge of the demon realm.
  bonuses:
    first: { kind: dice, value: 1, when: on questions of Hell's law }
    second: { kind: dice, value: 1, when: to recall or recognise fine details about demons }
    third: { kind: dice, value: 1, when: on questions of Hell's weather and geomancy }
