name: Imperial Knight
type: world-npc
icon: mounted-knight
tint: red
system:
  concept: Drilled from childhood to hunt your kind
  isAwakened: false
  capacity: 3
  wants: An Exalt's head, and the promotion that comes with it.
  threats:
    - { label: "Charge with a jade-tipped lance", harm: 2 }
    - { label: "Close ranks with the escort" }
    - { label: "Denounce you to the crowd as Anathema, a demon in human form" }
  description: |
    Brave, courteous and certain. He has never met one of you before.

    _Our addition._
