name: Road-Eating Sandals
type: artifact
icon: sandal
tint: green
system:
  rating: 1
  description: >-
    Straw sandals with a thread of green jade in the weave, once issued to Shogunate couriers. They chew
    softly as their wearer walks, and the way behind is a little shorter for a day afterwards.


    *Original to this project.*
  material:
    name: Jade
    tier: magical
    family: jade
    kin: [terrestrial]
    melee: { speed: -1, damage: 1 }
    ranged: { speed: -1, range: 50 }
    liftsFatigue: true
  motes: 2
  qualities: [Any road is half as long to their wearer]
  powers:
    appetite:
      name: Appetite for Miles
      description: Journeys on foot along a made road take half the time.
    chase:
      name: Sure of the Way
      mode: situational
      description: Add two dice to chase someone, or to flee, along a road.
      effects:
        - { kind: dice, value: 2 }
  secrets: "@artifact-secrets/road-eating-sandals"
