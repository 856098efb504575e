name: Salt in Every Well
type: virtue-flaw
icon: tear-tracks
tint: blood
system:
  description: >-
    There is more pain in the world than you can mend, and one day you feel all of it at once.
  virtue: compassion
  trigger: >-
    Someone whom you tried to help is lost anyway.
  behaviour: >-
    You sink down and grieve. You will shield yourself from a blow, but you begin nothing and lead nobody.
  restraint: >-
    You go where your friends lead you, slowly, and weep as you work.
  lasts: day
  figures: { physical: -3, social: -3, mental: -3 }
