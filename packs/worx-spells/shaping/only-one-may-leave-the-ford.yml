name: Only One May Leave the Ford
type: worx-spell
icon: crossed-swords
tint: violet
system:
  description: >-
    A spell of Sword shaping. Tell of two champions whose meeting was foretold. One who believes it can fight nobody
    but you, and takes the story's first wound as you speak it.


    *An addition of this project.*
  magic: shaping
  rank: 2
  skill: fight
  damage: { shock: { byWidth: true } }
