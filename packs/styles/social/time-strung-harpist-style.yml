name: Time-Strung Harpist Style
type: style
icon: harp
tint: violet
system:
  abilities: [expression]
  description: The demon harpists called angyalkae draw their music out of passing moments, and no two hearers
    are touched by it alike. A player in their manner holds a room spellbound, watches who smiles and who
    winces, and then bends the melody towards what those faces gave away.
  bonuses:
    first: { kind: dice, value: 1, when: to hold listeners spellbound }
    second: { kind: dice, value: 1, when: to read someone's temper or character as you play }
    third: { kind: dice, value: 1, when: on a performance that draws on the hearer's mood or nature }
