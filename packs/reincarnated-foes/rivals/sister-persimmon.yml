name: Sister Persimmon
type: reincarnated-foe
icon: meditation
tint: green
system:
  concept: The monk who wants to be sure
  description: |
    A small, brown, wrinkled Dragonblooded of the Wood aspect, who asks good questions and listens to the
    answers. She once named a child as Anathema, and was wrong. She has been right eleven times since, and
    it has not helped.

    **Wants.** Certainty. If she gets it, she will kill you herself, as gently as she can.

    **Tactics.** Talks first, over tea, for as long as it takes. In a fight she roots herself, seals the
    Powers of whoever relies on them most, and then Maneuvers patiently while her wounds close.

    **Another way.** Give her a doubt that is honest. She will go away to think about it, and that may take
    years.

    _Our addition._
  isLesser: false
  essence: 3
  actions: 2
  figures: { health: 18, evasion: 4, soak: 3, resolve: 5, guile: 4, initiative: 4 }
  pools:
    - { name: Open palm, dice: 10, isWeapon: true, damage: 3 }
    - { name: Ask one more question, dice: 10, isSocial: true }
    - { name: Notice the small thing, dice: 10 }
    - { name: Herbs and needles, dice: 9 }
  intimacies:
    first: { text: I must never be wrong again. }
    second: { text: "The faith is true, or I am a murderer." }
items:
  - name: Winter Comes to the Branch
    type: reincarnated-power
    icon: falling-leaf
    tint: green
    system:
      description: |
        She touches you with two fingers, and your Essence goes down into the root. If this Maneuver reaches
        the target's DV, the target cannot use Powers for a round.
      activation: supplemental
      cost: { impulse: 2 }
      rolls: maneuver
      effects:
        - { kind: sealed, on: targets, when: success, lasts: turn }
  - name: Put Down Roots
    type: reincarnated-power
    icon: tree-roots
    tint: green
    system:
      description: |
        Her bare feet sink a finger's depth into the ground, and green shoots come up between her toes. For
        the scene, she regains 2 Health at the start of each of her turns.
      activation: simple
      duration: scene
      effects:
        - { kind: heal, amount: 2, on: self, when: turn }
  - name: And Then What Happened
    type: reincarnated-power
    icon: teapot
    tint: green
    system:
      description: |
        She refills your cup and waits. A target whose Guile is 6 or less lets slip one Intimacy, of their
        player's choice.
      activation: simple
      oncePer: scene
      mostTargets: 1
      resistedBy: guile
      effects:
        - { kind: reveal }
