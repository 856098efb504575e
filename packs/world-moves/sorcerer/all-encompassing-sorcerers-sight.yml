name: All-Encompassing Sorcerer's Sight
type: move
icon: third-eye
tint: silver
system:
  identifier: all-encompassing-sorcerers-sight
  trigger: >-
    You have two more options when you make Oracular Divinations. You can learn a forbidden secret, or
    attract the notice of something strange.
  alters:
    - move: oracular-divinations
      options:
        - label: You glimpse a secret that is forbidden to you.
        - label: Something curious notices, and draws near.
