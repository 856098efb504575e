name: Nameless Champion
type: world-npc
icon: samurai-helmet
tint: red
marks: { strength: champion, wantField: system.wants }
system:
  description: One of the lesser Exalted, or their equal. _Our addition._
  isAwakened: true
  capacity: 4
  threats:
    - { label: Cut with a blade that has a name, harm: 2 }
    - { label: Turn the ground itself against you, harm: 1 }
    - { label: Demand a duel before witnesses }
