name: Ballista
type: weapon
icon: ballista
tint: brass
system:
  description: |-
    A siege engine as long as a wagon, which throws a spear through a gate and whoever is bracing it. Its damage is piercing and ignores Strength, and cover adds nothing to a target's Defence Value (DV) against it. It is clumsy to aim, and takes an action to reload. Nobody can be disarmed of it.

    *All of its figures are this project's own.*
  resources: 4
  weapon:
    weight: heavy
    ranged: true
    tags: { fixed: true, piercing: true, reloads: true, siege: true }
    line: { speed: 6, accuracy: -1, damage: 16, defence: 0, rate: 1, range: 300, overwhelming: 3, hands: 2 }
    upgrade: { defence: 0, rate: 0, range: 150 }
