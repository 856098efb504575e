name: Crimson Bodhisattva Style
type: style
icon: windy-stripes
tint: violet
system:
  abilities: [presence]
  description: >-
    The cultists of Adorjan, the Yozi who is a killing wind, believe that all attachment is suffering. So
    they show their love for someone by destroying everything that person holds dear. A few unfortunates
    reach the same belief alone. They are calm, entirely honest and murderous, and they will travel any
    distance to do a friend this kindness.
  bonuses:
    first: { kind: dice, value: 1, when: to bring someone you love round to your beliefs }
    second: { kind: dice, value: 1, when: to find or follow someone you love }
    third: { kind: damage, value: 1, when: against whatever your beloved is attached to }
