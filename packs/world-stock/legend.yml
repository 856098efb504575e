name: Nameless Legend
type: world-npc
icon: sun-spear
tint: gold
marks: { strength: legend, wantField: system.wants }
system:
  description: A power that a whole circle should take seriously. _Our addition._
  isAwakened: true
  capacity: 6
  threats:
    - { label: Strike a blow that is heard in the next province, harm: 3 }
    - { label: Lay waste to what you came to protect }
    - { label: Offer you exactly what you want }
