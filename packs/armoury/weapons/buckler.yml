name: Buckler
type: weapon
icon: round-shield
tint: silver
system:
  description: |-
    A steel dish that is punched out to meet the blow. While it is ready you can parry with its Defence and still attack with another weapon. It cannot be knocked from your hand.

    *That it cannot be disarmed, and what it gains from a rare material, are this project's own rulings.*
  resources: 1
  weapon:
    weight: light
    harm: bashing
    tags: { shield: true }
    line: { speed: 5, accuracy: 0, damage: 0, defence: 3, rate: 1 }
    upgrade: { rate: 0 }
