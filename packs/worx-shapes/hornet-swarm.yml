name: Hornet Swarm
type: worx-shape
icon: wasp-sting
tint: silver
system:
  description: >-
    Your mind is spread over a thousand small, angry bodies. Swords pass through you almost harmlessly, and
    your stings find the gaps in any armour.


    *An addition of this project.*
  kind: swarm
  body: 1
  coordination: 5
  armour: 3
  arms: Stings
  damage: { shock: { plus: 1 }, area: 2, morale: 3 }
  skills: [dodge]
  knack: 1
  moves: Flies, and pours through keyholes
