name: Whispering Knife Style
type: style
icon: cloak-dagger
tint: red
system:
  abilities: [melee, ranged]
  description: >-
    The Realm's secret police, the All-Seeing Eye, teach this knife fighting to their spies, for the night
    when they are found out. It assumes a small weapon, a better-equipped enemy and a need to be somewhere
    else. Every cut is exact, and most are meant only to buy a few more heartbeats.
  formWeapons: Knives, thrown knives, needles, bare hands
  armourLimit: light
  bonuses:
    first: { kind: accuracy, value: 1, when: against a foe with heavier arms and armour than yours }
    second: { kind: defence, value: 1, when: while you are breaking away from a fight }
    third: { kind: damage, value: 1, when: against a foe who does not know you are there }
  occasions: { second: disengaging }
