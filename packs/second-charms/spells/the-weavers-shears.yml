name: The Weaver's Shears
type: spell
icon: scissors
tint: green
system:
  description: >-
    Two blades of blue light close once. Glass cracks for a street around, and the spell drops in halves.


    This is countermagic, which you can cast out of turn. Break one spell of sorcery of the Second Circle or
    lower that your target is shaping or keeping up. With no target, you are safe from such spells until you
    next act.
  circle: 2
  cost: { motes: 20 }
  target: A spell of the Second Circle or lower, or the caster
  duration: Instant
  use: counter
