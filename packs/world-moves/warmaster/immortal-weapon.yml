name: Immortal Weapon
type: move
icon: relic-blade
tint: red
system:
  identifier: immortal-weapon
  trigger: >-
    Any weapon kills in your hands, but one is famous. It may be a great bow or axe, your own claws, or a
    hidden school of fighting. Name it, and choose one legendary quality.
  description: Its qualities need no roll. They are simply true, though they often come into play during @[world-moves/smite-a-foe].
  traits:
    - { identifier: weapon-name, label: Its name and form }
    - identifier: weapon-qualities
      label: Legendary qualities
      options:
        - Hits whatever you can see, however far
        - Breaks down gates and walls
        - Fells seven with one stroke
        - Drinks souls, so that no ghost remains
        - Splinters any lesser weapon that meets it
