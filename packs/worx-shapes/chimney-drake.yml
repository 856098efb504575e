name: Chimney Drake
type: worx-shape
icon: dragon-head
tint: violet
system:
  description: >-
    You are ten feet of soot and embers, out of a tale told to keep children away from the hearth. Your
    breath burns everyone in front of you, and rain makes you miserable.


    *An addition of this project.*
  kind: marvel
  body: 4
  coordination: 3
  armour: 2
  arms: Cinder breath
  damage: { shock: { byWidth: true }, area: 2, areaKills: true }
  skills: [intimidate]
  knack: 1
  moves: Glides on hot air
