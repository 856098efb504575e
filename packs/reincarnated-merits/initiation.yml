name: Initiation
type: reincarnated-merit
icon: spell-book
system:
  description: Makes you a sorcerer. Three dots open Lesser Spells, four Greater and five Capstone, which is our ruling. The fourth dot and the fifth each leave a lasting mark on you; write it in the detail.
  lowest: 3
  highest: 5
  unlocks: spell
