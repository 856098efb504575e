name: The Hall of Masks
type: discipline
icon: duality-mask
tint: violet
system:
  key: hallOfMasks
  group: restricted
  family: general
  description: The path of deception. A common liar hides the truth. You furnish a better one, and move people into it.
  ranks:
    - name: What They Hope to Hear
      text: "Every good lie is half built before you arrive. Study someone as you talk, and on a success ask the GM one question: what they wish were true, whom they would never doubt, or what lie they are watching for."
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [empathy, lie]
        effects:
          - kind: ask
            amount: 1
            text: |-
              What would this person most like to be true?
              Whose word would they never doubt?
              What kind of lie are they watching for?
    - name: Straight-Faced Heart
      text: Whoever pries into your mind finds a room that you prepared for guests. Defend your mind with Lie if it is better than Integrity. On a success, the one who pried has two curse dice in their Sense rolls for the scene.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: defence
        skills: [integrity]
        effects:
          - { kind: swapSkill, option: lie }
          - { kind: condition, option: cursed, amount: 2, rolls: sense, text: Misled, on: first }
    - name: Papers in Order
      text: The world hurries to catch up with what you have said. When a false identity is accepted, choose two supporting facts on the card, such as a sealed letter or an old acquaintance, and they are true.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [lie, graces]
        effects:
          - kind: establish
            amount: 2
            text: |-
              You carry a letter or seal that bears out your story.
              Someone here half remembers meeting you under this name.
              You are dressed exactly as such a person would be.
              The one who could expose you is away until tomorrow.
    - name: The Knife Was His
      text: One doubt, planted in the right place, does the work of an army. If your lie succeeds, one target gains a Passion of distrust for their closest ally, worth two dice, until someone lifts it.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        skills: [lie]
        effects:
          - {
              kind: condition,
              option: passion,
              amount: 2,
              lasts: lasting,
              text: Distrusts their closest ally,
              on: first,
            }
    - name: That Was Never Me
      text: "The mask falls, and there is nobody behind it. Once a scene and with no roll, you escape every plight, the next blow deals you only its area damage, and you choose how they were fooled: by a double, an early exit or a face that nobody agrees on."
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 4 }
        - { kind: excellency, options: [solar, infernal, abyssal, lunar, sidereal] }
      roll:
        use: none
        once: true
        effects:
          - { kind: shield, on: self }
          - { kind: free, on: self }
          - kind: establish
            amount: 1
            text: |-
              The one they seized or struck was a double.
              You left some minutes ago, and are watching from nearby.
              Every witness remembers a different face.
