name: Marsh Tiger
type: reincarnated-foe
icon: tiger-head
tint: silver
system:
  concept: The reason the ferry stops at dusk
  description: |
    Nine feet of wet stripes, which swims better than it runs. It has learned what time the last ferry
    leaves.

    **Wants.** One meal, and no trouble.

    **Tactics.** Follows for an hour, then pounces on whoever is last in line. It pins one victim, drags
    them toward deep water and lets the rest go. It leaves once it has lost half its Health.

    **Another way.** It never attacks a face. The marsh people wear masks on the backs of their heads.

    _Our addition._
  isLesser: true
  figures: { health: 9, evasion: 3, soak: 2, resolve: 2, guile: 1, initiative: 4 }
  pools: [{ name: Pounce, dice: 9, isWeapon: true, damage: 2 }, { name: Stalk, dice: 8 }]
  intimacies: { first: { text: This bank of the river is mine. } }
items:
  - name: By the Scruff
    type: reincarnated-power
    icon: tiger-head
    tint: silver
    system:
      description: |
        Its jaws close on a collar or a shoulder. If this Maneuver reaches the target's DV, the target is
        held for a round.
      activation: supplemental
      cost: { impulse: 1 }
      rolls: maneuver
      effects:
        - { kind: hold, when: success }
