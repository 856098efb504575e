name: Mantis Style
type: style
icon: praying-mantis
tint: red
system:
  abilities: [melee]
  description: >-
    This school of swordplay picks one opponent and attacks without pause until they fall. Its students,
    often with a blade in each hand, open with a burst of speed and then refuse to give ground or breathing
    room. Turning away from one is the most dangerous thing to do.
  formWeapons: Swords and blades like them
  armourLimit: medium
  bonuses:
    first: { kind: accuracy, value: 1, when: on your opening attack of a round }
    second: { kind: accuracy, value: 1, when: against the foe you attacked last }
    third: { kind: damage, value: 1, when: against a foe who is trying to break away }
  occasions: { first: firstAttack, second: sameFoe, third: foeDisengaging }
