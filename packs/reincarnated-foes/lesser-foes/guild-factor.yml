name: Guild Factor
type: reincarnated-foe
icon: abacus
tint: silver
system:
  concept: "Buys what you owe, then calls on you"
  description: |
    The local agent of the Guild, the merchant league that trades in everything, people included. She is
    plump, restful and genuinely pleased to meet you. She already owns the inn where you are staying.

    **Wants.** An Exalt under contract. She does not mind what the contract is for, to begin with.

    **Tactics.** Opens with a gift, and asks for something tiny. Each favour that is granted makes the next
    easier. If weapons come out she sits down, folds her hands and names a ransom.

    **Another way.** Show her a larger profit. She bears no grudges, because they do not pay.

    _Our addition._
  isLesser: true
  figures: { health: 4, evasion: 1, soak: 1, resolve: 4, guile: 5, initiative: 2 }
  pools:
    - { name: Letter knife, dice: 3, isWeapon: true, damage: 0 }
    - { name: Make an offer, dice: 9, isSocial: true }
    - { name: Find the price, dice: 8, isSocial: true }
    - { name: Know who owes whom, dice: 8 }
  intimacies:
    first: { text: "Everything is for sale, and that is what keeps the peace." }
    second: { text: My daughter will never know how I started. }
items:
  - name: No Obligation at All
    type: reincarnated-power
    icon: present
    tint: silver
    system:
      description: |
        It is exactly what you needed, and she will not hear of payment. If this influence succeeds, the
        target also feels indebted to her for a day, as a Minor Intimacy.
      activation: supplemental
      rolls: influence
      effects:
        - { kind: plant, when: success, text: "I owe {name} a kindness." }
  - name: I Am Worth More Alive
    type: reincarnated-power
    icon: two-coins
    tint: silver
    system:
      description: |
        She names the sum, and who will pay it, and what they will do if she is hurt. Up to three targets
        whose Resolve is 4 or less cannot attack for a round.
      activation: reflexive
      oncePer: scene
      mostTargets: 3
      resistedBy: resolve
      effects:
        - { kind: peace, on: targets, lasts: turn }
