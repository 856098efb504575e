name: Mantle of the Ninth Wave
type: artifact
icon: wave-crest
tint: blue
system:
  rating: 3
  form: armour
  description: >-
    Lamellar of black jade, each scale cut from a different drowned shore. It is always wet, and its plates
    rise and settle with a tide that is a long way off. Blows sink into it and come back out.


    *Original to this project.*
  material:
    name: Jade
    tier: magical
    family: jade
    kin: [terrestrial]
    melee: { speed: -1, damage: 1 }
    ranged: { speed: -1, range: 50 }
    liftsFatigue: true
  motes: 5
  sockets: 2
  armour:
    line: { lethal: 9, bashing: 11, hardness: 5, mobility: -2, fatigue: 1 }
    upgrade: { mobility: 1 }
  qualities: [Its wearer cannot drown, It returns the force of every blow it has taken]
  powers:
    breath:
      name: Breath of the Deep
      description: The wearer breathes water, and floats or sinks at will.
    ebb:
      name: Ebb
      mode: switched
      description: >-
        The scales loosen and swallow force, but drag at every stroke that you make. You gain 3 soak, and
        lose 2 dice from your attacks.
      effects:
        - { kind: soak, value: 3 }
        - { kind: accuracy, value: -2, rolls: attack }
    flood:
      name: Flood
      mode: situational
      description: >-
        After the Mantle has soaked a blow entirely, add your Essence to the damage of your next attack.
      effects:
        - { kind: damage, value: 1, per: essence, rolls: attack }
  secrets: "@artifact-secrets/mantle-of-the-ninth-wave"
