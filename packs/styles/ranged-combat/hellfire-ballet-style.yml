name: Hellfire Ballet Style
type: style
icon: blunderbuss
tint: green
system:
  abilities: [ranged]
  description: Southern duellists settle matters in the time it takes to clear a holster. They wear a brace of
    loaded weapons and drop each as it empties, turning from one target to the next through their own smoke,
    so that the fight ends before it has properly started.
  formWeapons: Firewands, flame pieces, hand crossbows, anything shot with one hand
  bonuses:
    first: { kind: dice, value: 1, when: to Join Battle while one of this Style's weapons is still holstered }
    second: { kind: accuracy, value: 1, when: against a foe with lower Initiative than yours }
    third: { kind: damage, value: 1, when: against a foe who has yet to attack }
  occasions: { second: foeSlower, third: foeYetToAttack }
