name: Devil-Calling Ritualist Style
type: style
icon: pentacle
tint: blue
system:
  abilities: [occult]
  description: >-
    A mortal can call up a demon with the right rites, but cannot bind it as a sorcerer does, and so must
    know exactly what is coming and what it will accept. Respectable people disapprove of such learning. Few
    cities go so far as to forbid it, because they may need it next year.
  bonuses:
    first: { kind: dice, value: 1, when: to recognise a breed of demon or an omen in the weather }
    second: { kind: dice, value: 1, when: to bargain with a demon that has the upper hand }
    third: { kind: dice, value: 1, when: on any roll to summon a demon }
