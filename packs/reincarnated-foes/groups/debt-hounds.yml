name: Debt Hounds
type: reincarnated-foe
icon: hound
tint: brass
system:
  concept: "They have your signature, and they have its scent"
  description: |
    A dozen grey dogs with ink-stained muzzles, bred by the Guild. Feed one a contract and it will follow
    whoever signed it across any sea. They never bark. They sit down outside your door, in a row.

    **Wants.** To bring you to the counting house, in as few pieces as is convenient.

    **Tactics.** The pack fixes on the debtor and ignores everyone else. It keeps pace, worries at their
    heels until they tire, and Strikes only when they stop running.

    **Another way.** Pay, or get someone else to sign for the debt. The hounds turn their heads all
    together.

    _Our addition._
  isLesser: true
  people: 12
  actions: 2
  figures: { health: 9, evasion: 4, soak: 1, resolve: 3, guile: 0, initiative: 4 }
  pools:
    - { name: Teeth, dice: 7, isWeapon: true, damage: 2 }
    - { name: Follow a signature, dice: 11 }
  intimacies:
    first: { text: What is owed is owed. }
items:
  - name: At Your Heels
    type: reincarnated-power
    icon: paw-print
    tint: brass
    system:
      description: |
        However fast you go, they are going exactly that fast. If this Maneuver reaches the target's DV, the
        pack follows the target without a roll for a round, and the target loses 1 Impulse.
      activation: supplemental
      rolls: maneuver
      effects:
        - { kind: pace, when: success }
        - { kind: loseImpulse, amount: 1, when: success }
