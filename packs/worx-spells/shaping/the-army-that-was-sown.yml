name: The Army That Was Sown
type: worx-spell
icon: spartan
tint: violet
system:
  description: >-
    Tell of the hero who sowed a field with teeth. Each mob that you target regains members equal to the
    width + 4, up to its full strength. For the scene, every believer adds a die to attacks.


    *An addition of this project.*
  magic: shaping
  school: { key: sword, name: Sword Shaping }
  rank: 3
  skill: strategy
  effects:
    - { kind: muster, amount: 4, plus: width }
    - { kind: condition, option: bonus, amount: 1, rolls: attack, text: Sprung from the furrow }
