name: Flashing Thunderbolt Steed
type: move
icon: horse-head
tint: blue
system:
  identifier: flashing-thunderbolt-steed
  trigger: >-
    You have a marvellous mount or vehicle that carries you across the world. Name it, and choose two
    benefits.
  description: Wherever the rules say steed, read your ship, your caravan, your travelling fair or whatever else you are known for arriving in.
  traits:
    - { identifier: steed-name, label: Its name and form }
    - identifier: steed-benefits
      label: Benefits
      count: 2
      options:
        - Nothing of its kind can catch it
        - More comfortable than any home
        - At ease on plains, waves and peaks alike
        - A killer in a fight
        - Others of its kind bow to it
        - No known thing can kill or wreck it
        - You command many more like it
