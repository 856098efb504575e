name: Ghost-Eating Technique
type: move
icon: voodoo-doll
tint: silver
system:
  identifier: ghost-eating-technique
  stat: eldritch
  trigger: >-
    You draw on a spirit that you keep in a fetish, which is a small charm or trinket. To make one, defeat a
    spirit and seal it in with a rite. Then add the fetish on your Legend tab.
  description: >-
    Ghosts and little gods alike can be sealed away. Click a fetish on the Legend tab to roll this move. A
    miss removes that fetish.
  records: Fetishes
  recordsRoll: true
  outcomes:
    hit: { text: The spirit's power is yours for the scene. }
    weak: { text: "The spirit fights you, and warps what you do in ways that you will not like." }
    miss:
      text: You get one miracle from the spirit, and then it escapes.
      effects: [{ kind: release }]
