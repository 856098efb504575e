name: Under-Secretary Wren
type: reincarnated-foe
icon: hourglass
tint: violet
system:
  concept: Heaven regrets that you were not supposed to happen
  description: |
    A Sidereal Exalt from the office of Heaven that arranges endings. You have met him four times, and liked
    him, and cannot remember it. He has the date of your death in his sleeve, properly stamped, and it was
    last Tuesday.

    **Wants.** The records and the world to agree. He would honestly rather change the records, but the form
    for that is forty pages long.

    **Tactics.** Chooses the place a week ahead, so that the floor is rotten and the sun is in your eyes. He
    wins the Impulse, makes one Strike at the frailest target, and leaves if it fails. Afterwards nobody can
    describe him.

    **Another way.** Fill in the form. It is an Encounter with three Key Issues, and one of them is a
    signature from a god who hates you.

    _Our addition._
  isLesser: false
  essence: 3
  actions: 2
  figures: { health: 16, evasion: 5, soak: 2, resolve: 5, guile: 6, initiative: 7 }
  pools:
    - { name: Paper knife, dice: 12, isWeapon: true, damage: 3, quality: piercing }
    - { name: Apologise, dice: 9, isSocial: true }
    - { name: Have been here already, dice: 12 }
  intimacies:
    first: { text: "If I make one exception, the sky will come unravelled." }
    second: { text: I would like somebody to remember me. }
items:
  - name: As Scheduled
    type: reincarnated-power
    icon: sands-of-time
    tint: violet
    system:
      description: |
        The tile that you are about to step on was loosened by a mason's error ninety years ago. He gains 2
        Impulse at the start of each of his turns.
      activation: permanent
      effects:
        - { kind: impulse, amount: 2, on: self, when: turn }
  - name: That Was Someone Else
    type: reincarnated-power
    icon: shadow-follower
    tint: violet
    system:
      description: |
        You hit a man in a grey robe, but on reflection it was a coat stand. Once in a scene, one attack
        takes 6 less Health from him.
      activation: reflexive
      oncePer: scene
      effects:
        - { kind: soften, amount: 6 }
  - name: Overdue
    type: reincarnated-power
    icon: stamper
    tint: violet
    system:
      description: |
        He shows you the date, and your body half believes it. This Strike has 2 more Base Damage, and if it
        hits, the target loses 1 success on every roll for a round.
      activation: supplemental
      cost: { impulse: 1 }
      rolls: strike
      oncePer: scene
      effects:
        - { kind: damage, amount: 2 }
        - { kind: fewerSuccesses, amount: 1, on: targets, when: success, lasts: turn }
