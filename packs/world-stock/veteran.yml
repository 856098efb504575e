name: Nameless Veteran
type: world-npc
icon: spartan-helmet
tint: silver
marks: { strength: veteran, wantField: system.wants }
system:
  description: A mortal who has lived through many fights. _Our addition._
  isAwakened: false
  capacity: 3
  threats:
    - { label: Strike where the armour is not, harm: 2 }
    - { label: Fall back to ground of their choosing }
    - { label: Call in an old debt }
