name: The Patient Needle
type: artifact
icon: sewing-needle
tint: violet
system:
  rating: 2
  form: weapon
  description: >-
    A starmetal hatpin as long as a forearm, made for an auditor of Heaven who disliked scenes. Guards who
    search its owner always give up just before they would have found it.


    *Original to this project.*
  material:
    name: Starmetal
    tier: magical
    family: starmetal
    kin: [sidereal]
    melee: { accuracy: 1, damage: 3 }
    ranged: { accuracy: 1, damage: 2 }
    armour: { hardness: 1, deflection: 1 }
  motes: 3
  sockets: 1
  weapon:
    weight: light
    tags: { piercing: true }
    line: { speed: 4, accuracy: 2, damage: 1, defence: 0, rate: 2 }
    upgrade: { accuracy: 1 }
  qualities: [No search has ever found it, It can pin a shadow to the floor]
  powers:
    overlooked:
      name: Overlooked
      mode: situational
      description: Gain two automatic successes to hide the needle, or to pass it off as harmless.
      effects:
        - { kind: success, value: 2 }
    pin:
      name: Pin the Shadow
      mode: switched
      description: >-
        Drive it through someone's shadow, and they cannot move farther away than that shadow is long. They
        pull free with a Conviction roll at difficulty 2. You cannot fight with the needle meanwhile.
      test: { virtue: conviction, difficulty: 2 }
  secrets: "@artifact-secrets/the-patient-needle"
