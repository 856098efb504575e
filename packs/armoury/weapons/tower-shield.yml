name: Tower Shield
type: weapon
icon: roman-shield
tint: silver
system:
  description: |-
    Carrying one is like carrying a door, and so is standing behind it. Nothing parries better, which makes it the bodyguard's choice for Defend Other. It takes 2 from your Dodge DV while it is ready, and cannot be knocked away.

    *That it cannot be disarmed, and what it gains from a rare material, are this project's own rulings.*
  resources: 2
  weapon:
    weight: heavy
    harm: bashing
    tags: { shield: true }
    bulk: 2
    line: { speed: 6, accuracy: 0, damage: 1, defence: 5, rate: 1 }
    upgrade: { rate: 0 }
