name: Earth on the Coffin Lid
type: spell
icon: coffin
tint: silver
system:
  description: >-
    You scatter one handful of soil, with the sound that ends every funeral. The spell accepts that it is
    over.


    This is countermagic, which you can cast out of turn. Break one spell of necromancy of the First Circle
    that your target is shaping or keeping up. With no target, you are safe from such spells until you next
    act.
  art: necromancy
  circle: 1
  cost: { motes: 10 }
  target: Necromancy of the First Circle, or the caster
  duration: Instant
  use: counter
