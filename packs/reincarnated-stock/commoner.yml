name: Nameless Commoner
type: reincarnated-foe
icon: cowled
tint: silver
marks: { strength: commoner, wantField: system.intimacies.first.text }
system:
  description: Someone with a trade, a family and no wish to fight. _Our addition._
  isLesser: true
  figures: { health: 4, evasion: 1, soak: 1, resolve: 1, guile: 1, initiative: 1 }
  pools:
    - { name: Knife, dice: 4, isWeapon: true, damage: 0 }
    - { name: Persuade, dice: 4, isSocial: true }
    - { name: Their trade, dice: 6 }
    - { name: Keep watch, dice: 3 }
  intimacies: { first: { text: I will have what I came for. } }
