name: Perfection Of The Mockingbird
type: move
icon: duality-mask
tint: green
system:
  identifier: perfection-of-the-mockingbird
  trigger: >-
    If you have taken no Harm in a scene, you may reveal that you were never there: it was your double. Any
    Harm kills a double. To keep others believing that it is you, you may have to Enact A Deception or make
    some other move.
  description: Settle with the Storyteller what your doubles are. Henchmen in costume, reshaped corpses and paper puppets all follow the same rule.
  traits:
    - { identifier: doubles, label: What your doubles are }
