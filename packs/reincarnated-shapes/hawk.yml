name: Hawk
type: reincarnated-shape
icon: hawk-emblem
tint: silver
system:
  description: >-
    From a mile up, an army is a line of ants and you can count them. You can fly, and nothing outruns your dive. _Our addition._
  features:
    - { name: Wings, ability: Athletics }
    - { name: Far sight, ability: Awareness }
    - { name: Sees the land as a map, ability: Navigation }
    - { name: Hollow bones, isBane: true, ability: Endurance }
  weapon: { name: Talons, weight: light }
