name: Freedom
type: discipline
icon: breaking-chain
tint: silver
system:
  key: freedom
  group: virtue
  description: >-
    Freedom is the virtue of belonging to nobody. Its ranks help you to escape, to defy tyrants and to
    release their captives.
  ranks:
    - name: Every Cage Has a Door
      text: >-
        You have never met a cage without a weak bar. When you try to escape a rope, a grip or a cell, the
        difficulty is two lower.
      when: Escaping restraint
      ours: true
      roll:
        skills: [athletics, stealth, expert, dodge]
        effects:
          - { kind: difficulty, amount: -2 }
    - name: You and Whose Army
      text: >-
        Orders only make you stubborn. When you defy a command or a threat, you may squish your set, making
        it one wider and one lower.
      when: Defying a command or a threat
      ours: true
      roll:
        skills: [integrity, jest]
        effects:
          - { kind: squish, amount: 1 }
    - name: Chain-Breaker
      text:
        Your blows against jailers, slavers and their ironwork ignore two points of armour and deal one more
        killing.
      when: Striking a captor or a fetter
      ours: true
      roll:
        use: attack
        effects:
          - { kind: pierce, amount: 2 }
          - { kind: killing, amount: 1 }
    - name: Look How Few They Are
      text: >-
        You show the oppressed how badly they outnumber their rulers. If your roll succeeds, they add dice
        equal to your commitment (your ranks in Freedom) to their next roll.
      when: Rousing the oppressed
      ours: true
      roll:
        skills: [inspire, jest, perform]
        effects:
          - { kind: aid, amount: 0, plus: commitment }
    - name: Unwritten Tomorrow
      text: >-
        Even fate has no claim on you. For a scene, your rolls to get free or stay free have a master die
        and ignore three points of penalty.
      when: Winning or keeping your liberty
      ours: true
      duration: scene
      roll:
        effects:
          - { kind: ease, amount: 3 }
          - { kind: master, amount: 1 }
