name: Lantern of Honest Hours
type: artifact
icon: lantern-flame
tint: gold
system:
  rating: 3
  description: >-
    A magistrate's lamp of orichalcum and horn, which stores sunlight. It shines for one hour for each hour
    that it was left in the sun. People in its light can still lie, but their shadows shake their heads.


    *Original to this project.*
  material:
    name: Orichalcum
    tier: magical
    family: orichalcum
    kin: [solar]
    melee: { accuracy: 1, defence: 1, rate: 1 }
    ranged: { accuracy: 1, damage: 1, range: 50 }
    armour: { lethal: 2, bashing: 2, hardness: 1 }
  motes: 4
  sockets: 1
  qualities: [Shadows in its light betray their owners' lies, It shows spirits as they are]
  powers:
    noon:
      name: Kept Noon
      needsAttunement: false
      description: It gives true daylight for ten yards, and no wind or water puts it out.
    unshuttered:
      name: Unshuttered
      mode: switched
      description: >-
        Everyone in the light is easy to read, the bearer included. The bearer gains two dice on social
        rolls, but takes 2 from their own MDV before it is halved. Dematerialised spirits cast shadows.
      effects:
        - { kind: dice, value: 2, rolls: social }
        - { kind: mdv, value: -2 }
  secrets: "@artifact-secrets/lantern-of-honest-hours"
