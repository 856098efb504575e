name: Wild Alleycat Style
type: style
icon: claw-slashes
tint: red
system:
  abilities: [melee]
  description: >-
    This is street fighting, as it is learnt in the slums of every great city. Go for the eyes, throw
    whatever is lying in the gutter, and fight in such a fury that anyone with something to lose decides
    that you are not worth the trouble.
  formWeapons: Knives, improvised weapons, bare hands
  armourLimit: none
  bonuses:
    first: { kind: accuracy, value: 1, when: on a called shot at somewhere tender }
    second: { kind: dice, value: 1, when: to offset the penalty for an improvised weapon }
    third: { kind: accuracy, value: 1, when: against a foe who wears no armour }
  occasions: { first: weakPoint, second: improvised }
