name: Friagem Serpent Style
type: style
icon: spear-feather
tint: red
system:
  abilities: [melee]
  description: >-
    Teachers in the Southeast made this way of fighting with a polearm by mixing two older schools, Air
    Dragon and Snake. Its students never stand still. Spin the haft to hold a crowd at bay, slip out of
    sight between one step and the next, and finish with a thrust that nobody saw begin.
  formWeapons: Polearms, bladed or plain
  armourLimit: light
  bonuses:
    first: { kind: accuracy, value: 1, when: when you strike from surprise }
    second: { kind: defence, value: 1, when: while facing more than one foe }
    third: { kind: dice, value: 1, when: to vanish again after attacking }
