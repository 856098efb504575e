name: Toll-Road Bandit
type: world-npc
icon: bandit
tint: silver
system:
  concept: A farmer with a spear and no farm
  isAwakened: false
  capacity: 2
  wants: Enough silver to see the winter out.
  threats:
    - { label: "Jab from behind the barricade", harm: 1 }
    - { label: "Whistle for the rest of the band" }
    - { label: "Beg, and mean it" }
  description: |
    The governor took his seed corn as tax, so now he robs travellers.

    _Our addition._
