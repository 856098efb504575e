name: Winter in the Marrow
type: worx-spell
icon: frozen-body
tint: black
system:
  description: |-
    The target's bones learn how cold they will one day be. They take width + 2 shock, and no ordinary armour keeps it out.

    *An addition of this project.*
  magic: necromancy
  rank: 3
  skill: medicine
  damage:
    shock:
      byWidth: true
      plus: 2
    pierce: 9
