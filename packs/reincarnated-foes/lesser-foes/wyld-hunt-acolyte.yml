name: Wyld Hunt Acolyte
type: reincarnated-foe
icon: monk-face
tint: silver
system:
  concept: "Sixteen years old, and ready to die"
  description: |
    A shaven-headed mortal who carries the Hunt's nets and prayer strips. Acolytes are told that an
    Anathema's words are poison, so they go into battle with wax in their ears.

    **Wants.** To be worthy of a better birth next time.

    **Tactics.** Never tries to wound. One acolyte nets the quickest Exalt, and the rest aid their captain.
    They stand between her and any blow that they can reach.

    **Another way.** Save one's life where the others can see it. They have been taught nothing that
    explains that.

    _Our addition._
  isLesser: true
  figures: { health: 5, evasion: 3, soak: 1, resolve: 4, guile: 1, initiative: 3 }
  pools:
    - { name: Iron-shod staff, dice: 6, isWeapon: true, damage: 1 }
    - { name: Recite scripture, dice: 6, isSocial: true }
    - { name: Keep vigil, dice: 6 }
  intimacies:
    first: { text: My death will be of some use. }
    second: { text: I have never been told a lie by a monk. }
items:
  - name: Weighted Net
    type: reincarnated-power
    icon: fishing-net
    tint: silver
    system:
      description: |
        A net hung with little bells opens overhead. A target whose Evasion is 4 or less is held for a
        round, and has 1 less Evasion and Soak for that time.
      activation: simple
      cost: { impulse: 2 }
      oncePer: scene
      mostTargets: 1
      resistedBy: evasion
      effects:
        - { kind: hold }
        - { kind: exposed, amount: 1, on: targets, lasts: turn }
