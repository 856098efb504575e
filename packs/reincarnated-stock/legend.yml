name: Nameless Legend
type: reincarnated-foe
icon: sun-spear
tint: gold
marks: { strength: legend, wantField: system.intimacies.first.text }
system:
  description: A power that a whole circle should take seriously. _Our addition._
  isLesser: false
  figures: { health: 24, evasion: 5, soak: 5, resolve: 5, guile: 5, initiative: 6 }
  pools:
    - { name: Daiklave, dice: 13, isWeapon: true, damage: 5 }
    - { name: Persuade, dice: 11, isSocial: true }
    - { name: Their trade, dice: 12 }
    - { name: Keep watch, dice: 10 }
  intimacies: { first: { text: I will have what I came for. } }
