name: Daiklave
type: weapon
icon: relic-blade
tint: green
system:
  description:
    A superb sword of jade-steel, which anyone can pick up and use. Drop a magical material on it to
    make one that must be attuned.
  resources: 2
  weapon:
    line: { speed: 5, accuracy: 2, damage: 3, defence: 1, rate: 2 }
  material: { name: Celestrium, tier: lesser, family: celestrium, resources: 3 }
