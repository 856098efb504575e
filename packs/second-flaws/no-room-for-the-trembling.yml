name: No Room for the Trembling
type: virtue-flaw
icon: crowned-skull
tint: blood
system:
  description: >-
    Courage comes so easily to you that its absence looks like a choice.
  virtue: valour
  trigger: >-
    Somebody's fear spoils what you were trying to do.
  behaviour: >-
    You drive everyone around you into danger with threats and blows, and abandon any who hang back.
  restraint: >-
    You shame the frightened bitterly, but you do not strike them or leave them behind.
  lasts: day
  figures: { social: -4, physical: 1 }
