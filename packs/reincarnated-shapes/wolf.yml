name: Wolf
type: reincarnated-shape
icon: wolf-head
tint: silver
system:
  description: >-
    Lean and tireless, with a nose that reads yesterday off the ground. You can trot from dusk until dawn. _Our addition._
  features:
    - { name: Keen nose, ability: Awareness }
    - { name: Tireless lope, ability: Endurance }
    - { name: Follows any trail, ability: Navigation }
    - { name: Every farmer's enemy, isBane: true, ability: Socialize }
  weapon: { name: Jaws, weight: medium }
