name: Duty
type: discipline
icon: knight-banner
tint: blue
system:
  key: duty
  group: virtue
  description: >-
    Duty is the virtue of keeping your word and your post. Its ranks reward loyalty, and call others back to
    theirs.
  ranks:
    - name: As Ordered
      text: Add a bonus die when you carry out an order that you argued against.
      when: Obeying against your own judgement
      ours: true
      roll:
        effects:
          - { kind: bonus, amount: 1 }
    - name: The Long Watch
      text: At your post, sleep and boredom have no hold. Ignore two points of penalty to stay alert or upright.
      when: Keeping your post
      ours: true
      roll:
        skills: [awareness, vigor, integrity]
        effects:
          - { kind: ease, amount: 2 }
    - name: Remember Your Oath
      text: >-
        Remind a comrade of what they swore. If your roll succeeds, they add two dice to their next roll.
      when: Recalling someone to their duty
      ours: true
      roll:
        skills: [inspire, intimidate, instruct]
        effects:
          - { kind: aid, amount: 2 }
    - name: Last at the Gate
      text: >-
        You stay when the others have fled. For a scene, while you hold that place, each of your defences
        has a bonus die, and its set can gobble two more dice.
      when: Holding what others have abandoned
      ours: true
      duration: scene
      roll:
        use: defence
        effects:
          - { kind: bonus, amount: 1 }
          - { kind: gobble, amount: 2 }
    - name: Not Relieved of Duty
      text: >-
        Only the one whom you serve can dismiss you, and death has not asked them. Brace with this rank
        while guarding your charge, and the next hit deals you no damage, except from area dice.
      when: Struck while guarding your charge
      ours: true
      roll:
        effects:
          - { kind: invulnerable, amount: 1 }
