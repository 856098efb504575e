name: Every Hand Held Out
type: virtue-flaw
icon: hand
tint: blood
system:
  description: >-
    You could never walk past a beggar. The Curse takes away your reasons for keeping anything.
  virtue: compassion
  trigger: >-
    You see someone in real want, and have to leave them in it.
  behaviour: >-
    You give whatever is asked of you: your money, your weapons, your friends' secrets. You cannot bring
    yourself to refuse anyone.
  restraint: >-
    You give away your own belongings and your time, but not what belongs to others.
  lasts: day
  figures: { mdv: -4, social: 1 }
