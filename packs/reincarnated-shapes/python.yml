name: Python
type: reincarnated-shape
icon: snake
tint: silver
system:
  description: >-
    Four yards of quiet muscle. You can pour through a window grating, lie along a rafter and feel the warmth of everyone below. _Our addition._
  features:
    - { name: Makes no sound, ability: Subterfuge }
    - { name: Feels body heat, ability: Awareness }
    - { name: Unblinking calm, ability: Integrity }
    - { name: Sluggish, isBane: true, ability: Athletics }
  weapon: { name: Coils, weight: heavy }
