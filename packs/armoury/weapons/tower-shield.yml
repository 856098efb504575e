name: Tower Shield
type: weapon
icon: roman-shield
tint: silver
system:
  description: |-
    A shield as large and as heavy as a door. Nothing parries better, which makes it the best choice for guarding someone else with the Defend Other action. It takes 2 from your Dodge DV while it is ready, and cannot be knocked away.

    *That it cannot be disarmed, and what it gains from a rare material, are this project's own rulings.*
  resources: 2
  weapon:
    weight: heavy
    harm: bashing
    tags: { shield: true }
    bulk: 2
    line: { speed: 6, accuracy: 0, damage: 1, defence: 5, rate: 1 }
    upgrade: { rate: 0 }
