name: The Cup That Is Never Enough
type: worx-spell
icon: wine-glass
tint: violet
system:
  description: >-
    Tell one listener what they have been missing all their life, and let them taste it. If they believe it,
    they lose motes equal to the width + 4 and mark a tic of the Great Curse, if they are an Exalt. They
    lose a die from every roll for a day per point of width.


    *An addition of this project.*
  magic: shaping
  school: { key: cup, name: Cup Shaping }
  rank: 3
  skill: plead
  effects:
    - { kind: burn, amount: 4, plus: width, on: first }
    - { kind: tic, amount: 1, on: first }
    - kind: condition
      option: penalty
      amount: 1
      lasts: width
      on: first
      text: Pining for another taste
