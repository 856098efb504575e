name: It Was Never Spoken
type: spell
icon: silence
tint: green
system:
  description: >-
    You say the word that comes before the first word of every spell. The rest is left with nothing to
    follow.
  circle: 3
  cost: { motes: 25 }
  target: A spell of any circle, or the caster
  duration: Instant
  use: counter
