name: Place Of Power
type: move
icon: stone-sphere
tint: silver
system:
  identifier: place-of-power
  trigger: >-
    You hold a site steeped in magic, such as a holy wood, a city of tombs, a titan's barrow or a crossing
    of the earth's currents. It cannot think, yet it has a Wish that it wants fulfilled and a Thirst that it
    wants fed. Describe both, and choose two benefits.
  description: Lean on it often, and expect your enemies to come for it. Spells and bound spirits can guard it while you are away, with all their usual dangers.
  traits:
    - { identifier: place-name, label: Its name and nature }
    - identifier: place-benefits
      label: Benefits
      count: 2
      options:
        - Neither gods nor mortals can find it
        - It fights off intruders
        - It moves wherever you please
        - Its hours do not keep pace with the world's
        - It provides feasts and finery unbidden
        - It is strewn with odd jewels and ores
        - Herbs found only here relieve pain and sickness
        - Wise spirits live there and advise you
    - { identifier: place-wish, label: "Its Wish, which it wants done" }
    - { identifier: place-thirst, label: "Its Thirst, which it wants slaked" }
