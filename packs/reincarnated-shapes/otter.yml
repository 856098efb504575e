name: Otter
type: reincarnated-shape
icon: beaver
tint: silver
system:
  description: >-
    Rivers become roads, and a city's drains become its back door. You can stay under water for several minutes. _Our addition._
  features:
    - { name: Swims like an eel, ability: Athletics }
    - { name: Everybody's darling, ability: Performance }
    - { name: Whiskers in the dark, ability: Awareness }
    - { name: Clumsy on land, isBane: true }
  weapon: { name: Teeth, weight: light }
