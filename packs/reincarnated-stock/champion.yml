name: Nameless Champion
type: reincarnated-foe
icon: samurai-helmet
tint: red
marks: { strength: champion, wantField: system.intimacies.first.text }
system:
  description: One of the lesser Exalted, or their equal. _Our addition._
  isLesser: false
  figures: { health: 15, evasion: 3, soak: 4, resolve: 4, guile: 3, initiative: 4 }
  pools:
    - { name: Jade blade, dice: 10, isWeapon: true, damage: 3 }
    - { name: Persuade, dice: 8, isSocial: true }
    - { name: Their trade, dice: 9 }
    - { name: Keep watch, dice: 7 }
  intimacies: { first: { text: I will have what I came for. } }
