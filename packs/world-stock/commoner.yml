name: Nameless Commoner
type: world-npc
icon: cowled
tint: silver
marks: { strength: commoner, wantField: system.wants }
system:
  description: Someone with a trade, a family and no wish to fight. _Our addition._
  isAwakened: false
  capacity: 1
  threats:
    - { label: Lash out with whatever is to hand, harm: 1 }
    - { label: Call the neighbours }
    - { label: Tell someone who matters }
