name: Watch This
type: virtue-flaw
icon: jump-across
tint: blood
system:
  description: >-
    You have survived everything so far, and the Curse draws the obvious conclusion.
  virtue: valour
  trigger: >-
    You have to retreat, hide, or let another take a risk for you.
  behaviour: >-
    You accept every dare and take the most dangerous way to do anything, alone if you can manage it.
  restraint: >-
    You still take the dangerous way, but you let your friends come and hold the rope.
  lasts: day
  figures: { physical: 1, mental: -3, dv: -2 }
