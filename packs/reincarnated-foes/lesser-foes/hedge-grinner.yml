name: Hedge Grinner
type: reincarnated-foe
icon: goblin-head
tint: violet
system:
  concept: A nursery threat that somebody believed
  description: |
    The fae make their foot soldiers out of whatever children are told will get them. This one is all elbows
    and thorns, and its smile goes round to the back. It smells of blackberries.

    **Wants.** To be screamed at. Fear is what it eats.

    **Tactics.** Snatches a weapon, and runs up a tree with it to see what its owner will do. Grinners bite
    only those who are disarmed or alone. They will not come near cold iron.

    **Another way.** Laugh at it, and mean it. It shrinks to the size of a hedgehog until the next
    nightfall.

    _Our addition._
  isLesser: true
  figures: { health: 5, evasion: 4, soak: 1, resolve: 1, guile: 2, initiative: 4 }
  pools:
    - { name: Thorn fingers, dice: 7, isWeapon: true, damage: 1 }
    - { name: Whisper your name, dice: 6, isSocial: true }
    - { name: Be just behind you, dice: 8 }
  intimacies:
    first: { text: I am the worst thing in the wood. }
items:
  - name: Mine Now
    type: reincarnated-power
    icon: snatch
    tint: violet
    system:
      description: |
        You were holding it a moment ago. If this Maneuver reaches the target's DV, the target is disarmed
        for a round.
      activation: supplemental
      cost: { impulse: 1 }
      rolls: maneuver
      effects:
        - { kind: disarm, when: success }
  - name: Only a Bush
    type: reincarnated-power
    icon: thorny-vine
    tint: violet
    system:
      description: |
        The blow lands in a bramble that was always there. Once in a scene, it adds 2 to its Evasion against
        one attack.
      activation: reflexive
      oncePer: scene
      effects:
        - { kind: evasion, amount: 2 }
