name: Target Shield
type: weapon
icon: viking-shield
tint: silver
system:
  description: |-
    The legionary's shield of hide and limewood covers its bearer from chin to thigh. It parries better than any sword, and takes 1 from your Dodge DV while it is ready. Its straps keep it on your arm.

    *That it cannot be disarmed, and what it gains from a rare material, are this project's own rulings.*
  resources: 1
  weapon:
    harm: bashing
    tags: { shield: true }
    bulk: 1
    line: { speed: 6, accuracy: 0, damage: 1, defence: 4, rate: 1 }
    upgrade: { rate: 0 }
