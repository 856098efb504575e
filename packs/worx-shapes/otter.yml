name: Otter
type: worx-shape
icon: beaver
tint: silver
system:
  description: >-
    Any moat, millrace or sewer is a road to you. Your paws are nimble enough to lift a latch or carry off a
    key.


    *An addition of this project.*
  kind: beast
  body: 2
  coordination: 5
  arms: Teeth
  damage: { shock: { byWidth: true } }
  skills: [athletics, stealth]
  knack: 2
  moves: Swims, and dives for five minutes
