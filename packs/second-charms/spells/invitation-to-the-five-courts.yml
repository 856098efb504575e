name: Invitation to the Five Courts
type: spell
icon: tornado
tint: green
system:
  description: >-
    You lay a table with a feather, a stone, a coal, a cup and a twig, and wait four hours with perfect
    manners. The guest who comes may still need persuading to stay.


    Summon one elemental from your grimoire. If you win a contest of wills, it serves you for a month, or
    for one task.
  circle: 1
  cost: { motes: 10, willpower: 1 }
  target: One elemental
  duration: A month, or one task
  summons: elemental
