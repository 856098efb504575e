name: Coat of the Patient Oyster
type: spell
icon: pearl-necklace
tint: green
system:
  description: >-
    Nacre flows over you, layer upon layer, thickest wherever you were last struck. When it flakes away it
    is worth a week's lodging.


    For the scene, add 6 to your soak, and you have Hardness 4.
  circle: 1
  cost: { motes: 15, willpower: 1 }
  target: The caster
  duration: One scene
  effects: [{ kind: soak, amount: 6 }, { kind: hardness, amount: 4 }]
