name: Daiklave
type: weapon
icon: relic-blade
tint: green
system:
  description: >-
    A great, broad sword of celestrium, an alloy of jade and steel. Anyone can pick it up and use it. If you
    drop a magical material on this sheet, it also gives that material's bonus to a bearer who attunes to
    it.
  resources: 2
  weapon:
    line: { speed: 5, accuracy: 2, damage: 3, defence: 1, rate: 2 }
  material: { name: Celestrium, tier: lesser, family: celestrium, resources: 3 }
