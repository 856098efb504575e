name: Nobody in Particular
type: worx-shape
icon: hood
tint: silver
system:
  description: >-
    A tired porter of about forty, with a face that witnesses cannot describe. Guards wave you through,
    because they are sure that they saw you yesterday.


    *An addition of this project.*
  kind: person
  body: 2
  coordination: 2
  skills: [stealth, graces]
  knack: 2
  moves: Goes wherever servants go
  hasHands: true
