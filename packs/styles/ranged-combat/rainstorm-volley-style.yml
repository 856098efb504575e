name: Rainstorm Volley Style
type: style
icon: arrow-cluster
tint: green
system:
  abilities: [ranged]
  description: >-
    A lone archer is a nuisance, but five hundred who shoot at the same moment can stop an army. Soldiers
    drilled in this Style nock, draw and wait for the word, however close the enemy comes, and trust the
    rank beside them to do likewise.
  formWeapons: Long bows, crossbows
  bonuses:
    first: { kind: accuracy, value: 1, when: against foes who lack discipline }
    second: { kind: accuracy, value: 1, when: when you loose together with your allies }
    third: { kind: damage, value: 1, when: against foes crowded close together }
