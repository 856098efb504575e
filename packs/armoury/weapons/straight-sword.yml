name: Straight Sword
type: weapon
icon: broadsword
tint: silver
system:
  description: The soldier's blade. Made from a rare material, it becomes a daiklave, with better figures.
  resources: 2
  weapon:
    line: { speed: 5, accuracy: 2, damage: 3, defence: 1, rate: 2 }
