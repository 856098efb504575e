name: Murder of Crows
type: worx-shape
icon: raven
tint: silver
system:
  description: >-
    With forty pairs of eyes you can search every street at once. People take you for an omen, and start
    confessing things to each other.


    *An addition of this project.*
  kind: swarm
  body: 2
  coordination: 4
  armour: 2
  arms: Beaks
  damage: { shock: { byWidth: true }, area: 1 }
  skills: [awareness, scrutinize]
  knack: 2
  moves: Flies, and spreads over a village
