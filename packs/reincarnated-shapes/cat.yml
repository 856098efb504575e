name: Cat
type: reincarnated-shape
icon: cat
tint: silver
system:
  description: >-
    Nobody has ever stopped a meeting because a cat came in. You fit through any gap that your head fits through. _Our addition._
  features:
    - { name: Silent paws, ability: Subterfuge }
    - { name: Night eyes, ability: Awareness }
    - { name: Lands on its feet, ability: Athletics }
    - { name: Too small to hurt much, isBane: true, ability: Close Combat }
  weapon: { name: Claws, weight: light }
