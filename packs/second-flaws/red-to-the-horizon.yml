name: Red to the Horizon
type: virtue-flaw
icon: enrage
tint: blood
system:
  description: >-
    Fear has never had a way into you, and the thing that lives in its place is worse.
  virtue: valour
  trigger: >-
    You are struck, mocked or called a coward, and cannot answer it.
  behaviour: >-
    You attack whatever is nearest, and go on to the next, friend or foe, until nothing near you is
    standing.
  restraint: >-
    You can tell friend from foe, but you neither retreat nor take prisoners.
  lasts: scene
  figures: { physical: 3, social: -5, mental: -5, dv: -2 }
