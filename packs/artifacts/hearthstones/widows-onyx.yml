name: Widow's Onyx
type: hearthstone
icon: floating-crystal
tint: black
system:
  rating: 3
  aspect: Abyssal
  description: |-
    It drinks grief, and other feelings if grief runs short. Add two to its bearer's Mental Defence Value (MDV), before that is halved.

    *Original to this project.*
  mode: constant
  effects:
    - { kind: mdv, value: 2 }
