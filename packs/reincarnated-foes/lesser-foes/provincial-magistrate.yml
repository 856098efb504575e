name: Provincial Magistrate
type: reincarnated-foe
icon: scales
tint: silver
system:
  concept: The law, as far as the next town
  description: |
    A tired scholar with a seal, a cane and forty villages to keep quiet. The magistrate has read about
    Exalts, and has the right form somewhere.

    **Wants.** No riots, no inspectors and no surprises.

    **Tactics.** Never fights, and seldom needs to. Questions each of the party alone, and then has the
    constables arrest whoever sheltered them.

    **Another way.** Hand over a solved crime and let the magistrate take the credit.

    _Our addition._
  isLesser: true
  figures: { health: 3, evasion: 1, soak: 1, resolve: 4, guile: 4, initiative: 2 }
  pools:
    - { name: Cane, dice: 3, isWeapon: true, damage: 0 }
    - { name: Interrogate, dice: 8, isSocial: true }
    - { name: Cite precedent, dice: 7, isSocial: true }
  intimacies: { first: { text: Order is kinder than mercy. } }
items:
  - name: For the Record
    type: reincarnated-power
    icon: scroll-quill
    tint: silver
    system:
      description: |
        The magistrate reads your own words back to you, slowly, with a pen ready. A target whose Guile is 4
        or less lets slip one Intimacy, of their player's choice.
      activation: simple
      oncePer: scene
      mostTargets: 1
      resistedBy: guile
      effects:
        - { kind: reveal }
