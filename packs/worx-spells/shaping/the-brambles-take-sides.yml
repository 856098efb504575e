name: The Brambles Take Sides
type: worx-spell
icon: vine-flower
tint: violet
system:
  description: >-
    Tell how the land itself rose against the invader. Each believer is pinned by thorns until they break
    free, and a mob suffers a Morale Attack of the width + 1. Like all of the Common Circle, it works only
    in the Wyld.


    *An addition of this project.*
  magic: shaping
  school: { key: sword, name: Sword Shaping }
  rank: 1
  skill: tactics
  effects:
    - { kind: plight, option: pinned }
    - { kind: rout, amount: 1, plus: width }
