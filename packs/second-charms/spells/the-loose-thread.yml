name: The Loose Thread
type: spell
icon: sewing-string
tint: green
system:
  description: >-
    Every spell has an end left hanging. You pull it, and the work comes apart in green sparks; or you wind
    it round yourself, and stand very still.
  circle: 1
  cost: { motes: 10 }
  target: A spell of the First Circle, or the caster
  duration: Instant
  use: counter
