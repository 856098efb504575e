name: Heron
type: reincarnated-shape
icon: heron
tint: silver
system:
  description: >-
    Grey, patient and taller than a child. You can fly, and you can stand in the shallows for an hour without a ripple. _Our addition._
  features:
    - { name: Wings, ability: Athletics }
    - { name: Stands like a reed, ability: Subterfuge }
    - { name: Sees under water, ability: Awareness }
    - { name: Hollow bones, isBane: true, ability: Endurance }
  weapon: { name: Spear beak, weight: light }
