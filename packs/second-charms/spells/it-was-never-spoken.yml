name: It Was Never Spoken
type: spell
icon: silence
tint: green
system:
  description: >-
    You say the word that comes before the first word of every spell. The rest is left with nothing to
    follow.


    This is countermagic, which you can cast out of turn. Break one spell of sorcery of any circle that your
    target is shaping or keeping up. With no target, you are safe from such spells until you next act.
  circle: 3
  cost: { motes: 25 }
  target: A spell of any circle, or the caster
  duration: Instant
  use: counter
