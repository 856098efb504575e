name: Salt Threshold
type: worx-spell
icon: salt-shaker
tint: green
system:
  description: >-
    Pour a line of salt and name those who may cross it. Until dawn, a spirit or ghost that you did not name
    needs a Command + Integrity set as wide as the casting to step over. Each target who shelters behind it
    also has armour equal to the width against the next blow.


    *An addition of this project.*
  magic: sorcery
  rank: 2
  skill: lore
  effects:
    - { kind: ward, amount: 0, plus: width }
