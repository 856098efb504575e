name: Nursing a Grudge
type: principle
icon: angry-eyes
tint: white
system:
  rating: 1
  description: >-
    Someone here has slighted you. Say who. Contradict them, be slow to help them, and enjoy their mistakes.


    You will have forgotten it by the next scene, unless you click **Keep** and let it grow into a real
    enmity.
  fleeting: true
