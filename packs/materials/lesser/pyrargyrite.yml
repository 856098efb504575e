name: Pyrargyrite
type: material
icon: ore
tint: black
system:
  description: >-
    A spoiled moonsilver, mined deep beneath shadowlands that the Wyld has touched and smelted over a smoky
    fire in the dark of the moon. It is cloudy, supple and always a little colder than the room.


    It throws back heat, so its bearer adds 3 dice to endure fire or a desert sun. Armour of it gives under
    a blow, and soaks 2 more bashing damage.


    *This quirk is this project's own.*
  tier: lesser
  family: pyrargyrite
  resources: 4
  armour: { bashing: 2 }
  quirk:
    when: when you must endure flames or great heat
    effects: [{ kind: dice, value: 3, rolls: fire }]
