name: Knuckle of the Mountain
type: hearthstone
icon: stone-sphere
tint: white
system:
  rating: 3
  aspect: Earth
  description: >-
    A plain grey lump, far heavier than it looks. Blows land on its bearer as if on a hillside. Add two to
    their soak.


    *Original to this project.*
  mode: constant
  effects:
    - { kind: soak, value: 2 }
