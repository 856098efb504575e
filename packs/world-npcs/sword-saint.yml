name: The Saint of the Single Cut
type: world-npc
icon: katana
tint: white
system:
  concept: A duellist whom songs have stopped exaggerating
  isAwakened: true
  capacity: 5
  wants: An opponent worth a second stroke.
  threats:
    - { label: "Draw the sword, and cut once", isGrievous: true }
    - { label: "Cut the weapon and not the hand" }
    - { label: "Name the hour of the duel" }
  description: |
    Once a mortal, she practised a single stroke until it made her one of the awakened.

    _Our addition._
