name: Borrowed Shroud
type: spell
icon: cloak
tint: silver
system:
  description: >-
    You wrap yourself in the stillness of someone who has finished with pain. Wounds and pleading both seem
    to be addressed to another person.


    For the scene, add 4 to your soak and 1 to your MDVs.
  art: necromancy
  circle: 1
  cost: { motes: 12, willpower: 1 }
  target: The caster
  duration: One scene
  effects: [{ kind: soak, amount: 4 }, { kind: mdv, amount: 1 }]
