name: Body of the Unwritten Law
type: spell
icon: aura
tint: green
system:
  description: >-
    For an hour you are one of the rules by which the world runs. Swords make what case they can.


    For the scene, add 15 to your soak and 3 to your MDVs, and you have Hardness 12.
  circle: 3
  cost: { motes: 40, willpower: 3 }
  target: The caster
  duration: One scene
  effects: [{ kind: soak, amount: 15 }, { kind: hardness, amount: 12 }, { kind: mdv, amount: 3 }]
