name: White Veil Style
type: style
icon: hooded-assassin
tint: silver
system:
  abilities: [subterfuge]
  description: >-
    In Hell, on earth and in Heaven, the powerful pay well to be rid of one another. The assassin whom they
    hire spends weeks becoming a familiar face in the victim's house, needs a single quiet moment, and is
    never suspected afterwards.
  otherNames: [Silver Willow Style (in Malfeas)]
  bonuses:
    first: { kind: dice, value: 1, when: to get close to your victim }
    second: { kind: dice, value: 1, when: to escape the notice of victim and guards }
    third: { kind: dice, value: 1, when: to strike without revealing yourself }
