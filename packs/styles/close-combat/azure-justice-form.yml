name: Azure Justice Form
type: style
icon: boot-stomp
tint: red
system:
  abilities: [melee, ranged]
  description: >-
    The law of Hell says that the strong may do as they like to the weak. This is that law made into a way
    of fighting. Press whoever is already losing, remind them of their station, and punish every stumble.
  otherNames: [Kick 'Em When They're Down Style (in Creation)]
  bonuses:
    first: { kind: accuracy, value: 1, when: against those of lower station than you }
    second: { kind: accuracy, value: 1, when: against a foe you believe you are beating }
    third: { kind: damage, value: 1, when: against a foe whose wound penalty is worse than your own }
