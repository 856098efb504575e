name: Firewand
type: weapon
icon: blunderbuss
tint: red
system:
  description: |-
    A brass tube packed with Southern firedust, which answers the trigger with a sheet of flame. Its damage ignores Strength, and it cannot reach past its ten yards. It holds one charge, so each shot is followed by an action to reload.

    *Fixed damage, the reloading and what it gains from a rare material are this project's own rulings.*
  resources: 3
  weapon:
    ranged: true
    tags: { fixed: true, flame: true, reloads: true }
    line: { speed: 5, accuracy: 1, damage: 12, defence: 0, rate: 1, range: 10, hands: 2 }
    upgrade: { defence: 0, rate: 0, range: 5 }
