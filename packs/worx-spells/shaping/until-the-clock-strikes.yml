name: Until the Clock Strikes
type: worx-spell
icon: ring
tint: violet
system:
  description: >-
    Tell how rags were once a ball gown and a gourd a carriage, on one condition. They are so, until
    midnight. Choose one change for each point of width past the second. One believer who wears the finery
    has a master die in Charm rolls for the scene.


    *An addition of this project.*
  magic: shaping
  school: { key: ring, name: Ring Shaping }
  rank: 3
  skill: expert
  effects:
    - { kind: condition, option: master, amount: 1, rolls: charm, on: first, text: Dressed for the ball }
    - kind: establish
      amount: -2
      plus: width
      text: |-
        Some rags become clothes fit for a court.
        A gourd or a tub becomes a carriage or a boat.
        Some mice become horses and footmen.
        Dead leaves become a purse of jade.
        A hovel becomes a lighted hall.
