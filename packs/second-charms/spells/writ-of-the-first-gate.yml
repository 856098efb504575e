name: Writ of the First Gate
type: spell
icon: daemon-skull
tint: green
system:
  description: >-
    From sunset to midnight you read out the terms of an old surrender, until something on the far side
    admits to being named in them. Then you find out which of you is the more stubborn.


    Summon one demon of the First Circle from your grimoire. If you win a contest of wills, it serves you
    for a year and a day, or for one task.
  circle: 1
  cost: { motes: 20, willpower: 1 }
  target: One demon of the First Circle
  duration: A year and a day, or one task
  summons: demon
