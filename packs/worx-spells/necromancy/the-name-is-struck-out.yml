name: The Name Is Struck Out
type: worx-spell
icon: dread-skull
tint: black
system:
  description: >-
    You find one life in the ledger of the living, and rule a line through it. The target takes width + 3
    killing, which no armour stops. They lose their guards, helpful conditions and scene-long ranks, and you choose what
    else is lost with them.


    *An addition of this project.*
  magic: necromancy
  rank: 5
  skill: lore
  damage: { killing: { byWidth: true, plus: 3 }, pierce: 20 }
  effects:
    - { kind: dispel, on: first }
    - kind: establish
      amount: 1
      text: |-
        They will leave no ghost.
        Nobody who loved them can recall their face.
        Their name fades from every page and stone.
