name: Vigilant Guardian Style
type: style
icon: shield-echoes
tint: silver
system:
  abilities: [awareness]
  description:
    "While everyone else watches the prince, the bodyguard watches everyone else. A sleeve that hangs
    too heavily, a servant nobody hired, one face in the crowd that is not cheering: the guardian has marked
    them all and already stands in the way."
  bonuses:
    first: { kind: dice, value: 1, when: to notice a hidden weapon }
    second: { kind: dice, value: 1, when: to notice that someone means harm }
    third: { kind: success, value: 1, when: to Defend Other from a danger you know of }
  occasions: { third: defendOther }
