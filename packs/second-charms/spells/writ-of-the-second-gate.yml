name: Writ of the Second Gate
type: spell
icon: horned-skull
tint: green
system:
  description: >-
    Under a new moon you call a citizen of Hell by all its titles, in order. It has a household, a
    reputation and a long memory.


    Summon one demon of the Second Circle or lower from your grimoire. If you win a contest of wills, it
    serves you for a year and a day, or for one task.
  circle: 2
  cost: { motes: 30, willpower: 2 }
  target: One demon of the Second Circle or lower
  duration: A year and a day, or one task
  summons: demon
