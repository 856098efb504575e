name: The Weaver's Shears
type: spell
icon: scissors
tint: green
system:
  description: >-
    Two blades of blue light close once. Glass cracks for a street around, and the spell drops in halves.
  circle: 2
  cost: { motes: 20 }
  target: A spell of the Second Circle or lower, or the caster
  duration: Instant
  use: counter
