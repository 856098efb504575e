name: Mantle of the Tiger General
type: spell
icon: tiger-head
tint: green
system:
  description: >-
    You put on the stripes, the reach and the opinions of a god of war who was skinned for insolence. He is
    glad of the outing.


    For the scene, add 4 to the raw damage of your attacks, 2 to your Parry DV and 4 to your soak.
  circle: 2
  cost: { motes: 25, willpower: 2 }
  target: The caster
  duration: One scene
  effects: [{ kind: damage, amount: 4 }, { kind: parry, amount: 2 }, { kind: soak, amount: 4 }]
