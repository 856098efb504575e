name: Nameless Veteran
type: reincarnated-foe
icon: spartan-helmet
tint: silver
marks: { strength: veteran, wantField: system.intimacies.first.text }
system:
  description: A mortal who has lived through many fights. _Our addition._
  isLesser: true
  figures: { health: 8, evasion: 2, soak: 3, resolve: 3, guile: 2, initiative: 3 }
  pools:
    - { name: Sword, dice: 8, isWeapon: true, damage: 2 }
    - { name: Persuade, dice: 5, isSocial: true }
    - { name: Their trade, dice: 7 }
    - { name: Keep watch, dice: 4 }
  intimacies: { first: { text: I will have what I came for. } }
