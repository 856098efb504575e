name: Cinnabar Abacus of the Closed Account
type: discipline
icon: abacus
tint: violet
system:
  key: closedAccount
  group: sidereal
  description: Every wound is a debt, and debts can be moved, called in or written off. The masters of this style audit a fight while it is still going on. None will teach a student who owes them nothing.
  ranks:
    - name: Inspect the Books
      text: One tap, and the enemy's whole balance is laid out before you. A hit takes 2 of their motes as a fee, and lets you ask the GM two questions about their strength, their plans or their debts.
      ours: true
      requires:
        - { kind: essence, amount: 4 }
      roll:
        use: attack
        effects:
          - kind: ask
            amount: 2
            text: |-
              How much more can this foe take?
              What is the worst that they can still do?
              What are they relying on?
              Whom do they owe, and for what?
          - { kind: burn, amount: 2 }
    - name: Carried Forward
      text: You enter your injuries under someone else's name. When you hit, shock up to your Essence leaves your track and appears on theirs, past any armour.
      ours: true
      requires:
        - { kind: essence, amount: 4 }
      roll:
        use: attack
        effects:
          - { kind: passWounds, amount: 0, plus: essence }
    - name: Closed Account Form
      text: Beads click somewhere whenever you move, and nothing is taken from you without a charge. For the scene your defences act first and lose no dice to hits, and each attack that they ruin costs its maker 2 shock.
      ours: true
      duration: scene
      requires:
        - { kind: essence, amount: 5 }
      roll:
        use: defence
        skills: [parry, dodge]
        effects:
          - { kind: riposte, amount: 2 }
          - { kind: firm }
          - { kind: first }
    - name: Assets Frozen
      text: You put a seal on everything that the enemy was counting on. Whoever you hit loses their guards, helpful conditions and scene-long ranks, and cannot cast until the next round ends.
      ours: true
      requires:
        - { kind: essence, amount: 5 }
      roll:
        use: attack
        effects:
          - { kind: dispel }
          - { kind: condition, option: bar, rolls: casting, lasts: round, text: Assets frozen }
    - name: Paid in Full
      text: You draw a line under a life. Once a scene, your attack cannot be gobbled, lands on the head and deals all its damage as killing. What was left of that life pays your own debts, and turns 2 of your killing into shock.
      ours: true
      requires:
        - { kind: essence, amount: 6 }
      roll:
        use: attack
        once: true
        effects:
          - { kind: unblockable }
          - { kind: lethal }
          - { kind: aim, face: 10 }
          - { kind: mend, amount: 2, on: self }
