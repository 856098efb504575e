name: Bear
type: reincarnated-shape
icon: bear-head
tint: silver
system:
  description: >-
    A hill of fur that can take a door off its hinges. Most quarrels end when you stand up. _Our addition._
  features:
    - { name: Thick hide and fat, ability: Endurance }
    - { name: Terrible roar, ability: Command }
    - { name: Huge strength }
    - { name: Lumbering, isBane: true, ability: Subterfuge }
  weapon: { name: Forepaws, weight: heavy }
