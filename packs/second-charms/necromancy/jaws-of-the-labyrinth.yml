name: Jaws of the Labyrinth
type: spell
icon: fangs
tint: silver
system:
  description: >-
    A corridor from under the Underworld opens beneath your foe. It has been getting narrower for a very
    long time.


    Attack one foe in sight with Perception + Occult, adding your Essence in successes. A hit deals 12
    aggravated damage, plus your Essence and the spare successes.
  art: necromancy
  circle: 2
  cost: { motes: 25, willpower: 2 }
  target: One foe in sight
  duration: Instant
  use: attack
  harm: { amount: 12, kind: aggravated }
  effects: [{ kind: success, amount: 0, plus: essence }]
