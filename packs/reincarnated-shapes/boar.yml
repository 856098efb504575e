name: Boar
type: reincarnated-shape
icon: boar
tint: silver
system:
  description: >-
    Low, bristling and too stubborn to notice a wound. You can go straight through a thorn hedge, and eat whatever is on the other side. _Our addition._
  features:
    - { name: Feels no pain, ability: Endurance }
    - { name: Pig-headed, ability: Integrity }
    - { name: Roots out food, ability: Navigation }
    - { name: Weak eyes, isBane: true, ability: Awareness }
  weapon: { name: Tusks, weight: medium }
