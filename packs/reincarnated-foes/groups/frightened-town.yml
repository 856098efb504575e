name: Frightened Town
type: reincarnated-foe
icon: pitchfork
tint: red
system:
  concept: "A hundred neighbours, with torches"
  description: |
    The baker is in front, because he was pushed. They saw a light in the sky last night, the priest has
    told them what it means, and they have left their children in the temple with the door barred.

    **Wants.** You gone, before the Wyld Hunt comes and burns the town for sheltering you.

    **Tactics.** Throws stones until someone is brave, and then everyone is. They try to pull one Exalt down
    by weight of numbers. At 0 Health they scatter, and most are only bruised; ask the players how careful
    they were.

    **Another way.** Speak to one of them by name. Use the Crowd chip against the whole town, but not
    against the baker.

    _Our addition._
  isLesser: true
  people: 100
  actions: 2
  figures: { health: 8, evasion: 1, soak: 2, resolve: 1, guile: 0, initiative: 1 }
  pools:
    - { name: Hayforks, dice: 3, isWeapon: true, damage: 1 }
    - { name: Cobblestones, dice: 2, isWeapon: true, damage: 0, isRanged: true }
    - { name: Shout you down, dice: 6, isSocial: true }
  intimacies:
    first: { text: We only want to be left alone. }
items:
  - name: A Hundred Hands
    type: reincarnated-power
    icon: grab
    tint: red
    system:
      description: |
        Nobody is holding you very hard, but everybody is holding you. If this Maneuver reaches the target's
        DV, the target is held for a round.
      activation: supplemental
      rolls: maneuver
      effects:
        - { kind: hold, when: success }
  - name: You Know That Face
    type: reincarnated-power
    icon: screaming
    tint: red
    system:
      description: |
        The one in the way of your blow sold you bread this morning. Whoever attacks the town loses 2 dice
        on their next roll.
      activation: reflexive
      oncePer: scene
      effects:
        - { kind: hinder, when: struck }
