name: The Unburied Queen
type: world-npc
icon: crowned-skull
tint: blood
system:
  concept: A slayer of Primordials who never finished dying
  isAwakened: true
  capacity: 6
  wants: Her divine spark back, from whichever of you was born with it.
  threats:
    - { label: "Swing the spear that killed a world", isGrievous: true }
    - { label: "Command you by your old name" }
    - { label: "Wake the tomb's engines", harm: 2 }
  description: |
    She was an Exalt of the First Age. The Dragonblooded could not kill her, so they shut her in a tomb and built a city on top.

    _Our addition._
