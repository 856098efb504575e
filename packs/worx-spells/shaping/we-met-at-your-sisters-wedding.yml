name: We Met at Your Sister's Wedding
type: worx-spell
icon: shaking-hands
tint: violet
system:
  description: >-
    Tell a stranger how well you know them. If they believe it, their attacks are 2 more difficult for the
    scene, and you ask the GM one thing that they would tell an old friend. Like all of the Common Circle,
    it works only in the Wyld.


    *An addition of this project.*
  magic: shaping
  school: { key: staff, name: Staff Shaping }
  rank: 1
  skill: graces
  effects:
    - { kind: condition, option: difficulty, amount: 2, rolls: attack, on: first, text: Among old friends }
    - kind: ask
      amount: 1
      text: |-
        Whom do you serve these days?
        What is the safest way out of here?
        What should I on no account eat or promise?
