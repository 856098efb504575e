name: A Place Laid for the Dead
type: spell
icon: candle-skull
tint: silver
system:
  description: >-
    Rice, wine, and chopsticks standing upright. After four hours the other cushion sinks a little, and you
    may discuss terms.


    Summon one ghost from your grimoire. If you win a contest of wills, it serves you for a month, or for
    one task.
  art: necromancy
  circle: 1
  cost: { motes: 10, willpower: 1 }
  target: One ghost
  duration: A month, or one task
  summons: ghost
