name: The Spring That Remembers Summer
type: worx-spell
icon: jeweled-chalice
tint: violet
system:
  description: >-
    Tell of a spring whose water tastes of the best day of your life. Each believer who drinks clears shock
    equal to the width, and for the scene has a Passion to stay beside it, worth one die. Like all of the
    Common Circle, it works only in the Wyld.


    *An addition of this project.*
  magic: shaping
  school: { key: cup, name: Cup Shaping }
  rank: 1
  skill: perform
  effects:
    - { kind: heal, amount: 0, plus: width }
    - { kind: condition, option: passion, amount: 1, text: Linger at the spring }
