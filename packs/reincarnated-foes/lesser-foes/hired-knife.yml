name: Hired Knife
type: reincarnated-foe
icon: hooded-assassin
tint: silver
system:
  concept: Paid half in advance
  description: |
    A forgettable person who has been on the same street as you for three days, each day in a different
    trade.

    **Wants.** The second half of the fee, and to be alive to spend it.

    **Tactics.** Attacks from ambush or not at all. The dagger is piercing, so it ignores armour: pick
    whoever wears the most. After one Strike, hit or miss, throw the lime and go.

    **Another way.** Cannot be bought off, but will gladly drop a contract if shown that the client cannot
    pay.

    _Our addition._
  isLesser: true
  figures: { health: 5, evasion: 4, soak: 1, resolve: 2, guile: 4, initiative: 4 }
  pools:
    - { name: Needle dagger, dice: 8, isWeapon: true, damage: 0, quality: piercing }
    - { name: Go unseen, dice: 8 }
    - { name: Lie, dice: 7, isSocial: true }
  intimacies: { first: { text: A contract is a contract. } }
items:
  - name: Fistful of Lime
    type: reincarnated-power
    icon: powder
    tint: silver
    system:
      description: |
        A handful of quicklime goes into the eyes of whoever is nearest. One target loses 3 dice on their
        next roll.
      activation: free
      oncePer: scene
      mostTargets: 1
      effects:
        - { kind: fewerDice, amount: 3, on: targets, lasts: roll }
