name: Only I Can See It
type: virtue-flaw
icon: eye-target
tint: blood
system:
  description: >-
    Being right so often has made it difficult to imagine anything else.
  virtue: conviction
  trigger: >-
    Your allies overrule you, or doubt your cause in front of others.
  behaviour: >-
    You take command of everything, hear no advice, and treat each objection as treason.
  restraint: >-
    You insist on having your way, but you only scorn those who object.
  lasts: day
  figures: { mental: -3, social: -2, mdv: 4 }
