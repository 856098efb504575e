name: Asitian Brass
type: material
icon: saw-claw
tint: brass
system:
  description: >-
    Brass from the Demon City, which was swallowed and half digested by Metagaos, the Yozi who devours
    everything. It is grey, fibrous and covered in scratches too fine to polish out. Its edges tear bare
    flesh horribly, and it gleams only while the blood is fresh.


    A weapon of it deals 3 more damage to anyone who wears no armour. The metal is so light that armour of
    it has 1 less fatigue.


    *This quirk is this project's own.*
  tier: lesser
  family: asitian-brass
  resources: 4
  armour: { fatigue: -1 }
  quirk:
    when: against unarmoured flesh
    effects: [{ kind: damage, value: 3, rolls: attack }]
