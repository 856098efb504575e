name: Audience Under a Dark Moon
type: reincarnated-power
icon: horned-skull
tint: green
system:
  description: >-
    A demon of the Second Circle receives you as a petitioner, and leaves as your servant. It will see that
    the story is told the other way round. This summons and binds one such demon, at the new moon. _Our
    addition._
  source: spell
  tier: greater
  cost: { sorcerous: 12 }
  activation: simple
  minimums: [{ ability: Occult, rating: 3 }]
  summons: demon
