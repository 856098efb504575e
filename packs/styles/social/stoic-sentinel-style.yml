name: Stoic Sentinel Style
type: style
icon: guards
tint: violet
system:
  abilities: [presence, politics]
  description: >-
    Doorkeepers and bodyguards learn to keep all feeling out of their faces. Insults, tears and bribes all
    meet the same level gaze. People who study that face for a hint of what its owner wants tend to end by
    examining their own conscience.
  bonuses:
    first: { kind: dice, value: 1, when: to stay composed (or roll one die fewer to defy a Principle) }
    second: { kind: dice, value: 1, when: to frighten or unsettle someone }
    third: { kind: mdv, value: 1, when: against attempts to learn your Principles }
