name: Broken Bottle
type: weapon
icon: broken-bottle
tint: green
system:
  description: |-
    It held rice wine a moment ago. It cuts as a knife does, but it is improvised: attacks with it lose 2 dice, and a botch shatters it for good.

    *This project's own addition.*
  resources: 0
  weapon:
    weight: light
    tags: { improvised: true }
    line: { speed: 4, accuracy: 2, damage: 1, defence: 0, rate: 3 }
