name: Snake Style
type: style
icon: snake
tint: red
system:
  abilities: [melee]
  description: >-
    One of the oldest martial arts, learnt from watching serpents hunt. Sway until the eye tires of
    following, be elsewhere when the blow arrives, and show an opening that is not there. The real strike
    comes only once the opponent has been thoroughly misled.
  formWeapons: Staves, chains, knives
  bonuses:
    first: { kind: accuracy, value: 1, when: against a foe whose attack missed last round }
    second: { kind: defence, value: 1, when: against a foe you beat on initiative this round }
    third: { kind: damage, value: 1, when: against a foe who cannot strike back }
  occasions: { first: foeMissed, second: foeSlower }
