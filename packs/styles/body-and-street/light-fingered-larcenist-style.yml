name: Light-Fingered Larcenist Style
type: style
icon: snatch
tint: silver
system:
  abilities: [subterfuge]
  description: >-
    Master thieves drill their urchins until they can pick a pocket while looking bored. Be the dullest
    person in the street, brush past without hurrying, and have a spilled basket or a shout of alarm ready
    for the moment someone looks down.
  bonuses:
    first: { kind: dice, value: 1, when: to pass unremarked in a throng }
    second: { kind: dice, value: 1, when: to draw your victim's attention elsewhere }
    third: { kind: difficulty, value: -1, when: to lift valuables that are on open show }
