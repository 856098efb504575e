name: Crocodile
type: reincarnated-shape
icon: croc-jaws
tint: silver
system:
  description: >-
    A log, until it is too late. You can lie under a ford for an hour on one breath. _Our addition._
  features:
    - { name: Only a floating log, ability: Subterfuge }
    - { name: Armoured back, ability: Endurance }
    - { name: At home in the water }
    - { name: Short legs, isBane: true, ability: Athletics }
  weapon: { name: Jaws, weight: heavy }
