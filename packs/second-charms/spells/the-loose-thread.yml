name: The Loose Thread
type: spell
icon: sewing-string
tint: green
system:
  description: >-
    Every spell has an end left hanging. You pull it, and the work comes apart in green sparks; or you wind
    it round yourself, and stand very still.


    This is countermagic, which you can cast out of turn. Break one spell of sorcery of the First Circle
    that your target is shaping or keeping up. With no target, you are safe from such spells until you next
    act.
  circle: 1
  cost: { motes: 10 }
  target: A spell of the First Circle, or the caster
  duration: Instant
  use: counter
