name: The Architect
type: discipline
icon: hammer-nails
tint: brass
system:
  key: architect
  group: restricted
  family: archetype
  description: You see the world as something that has not been finished yet. This is the path of builders, smiths and anyone who cannot pass a bridge without looking underneath.
  ranks:
    - name: The Maker's Eye
      text: "Anything that was built is a letter from its builder. Examine it, and on a success ask the GM two questions: who made it, where it would break, what it hides or how to mend it."
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [scrutinize, expert]
        effects:
          - kind: ask
            amount: 2
            text: |-
              Who made this, and for what?
              Where would it break?
              What has been hidden in it or added since?
              What would it take to mend it?
    - name: A Hundred Hands
      text: Your tools go on working in the corner of your eye. On a success, a month of making or mending takes a day, and a day of it takes a minute.
      when: Making or mending something
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [expert, student]
        effects:
          - { kind: shorten, amount: 2 }
    - name: Pull the Pin
      text: Armour is only a small building, and you know which rivet it depends on. Attack with your best Expert skill if it is higher than Fight. Whoever you hit has 2 less armour for the scene.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: attack
        effects:
          - { kind: condition, option: exposed, amount: 2, text: Armour unfastened }
          - { kind: swapSkill, option: expert }
    - name: Made to Measure
      text: You take a friend's gear apart and put it back as it should have been. On a success they gain 1 armour and cancel a point of penalty on attacks, until the gear is lost or you refit someone else's.
      when: You have an hour with their gear, and keep up only one such refit
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [expert]
        effects:
          - { kind: condition, option: armour, amount: 1, lasts: lasting, text: Refitted armour, on: first }
          - {
              kind: condition,
              option: ease,
              amount: 1,
              rolls: attack,
              lasts: lasting,
              text: Rebalanced weapon,
              on: first,
            }
    - name: I Built This Place
      text: All good buildings follow from the same principles, so in a sense you designed this one. Once a scene, a success lets you choose two things that are true of it, such as a hidden exit or a wall that will fall at your word.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        once: true
        skills: [expert, lore]
        effects:
          - kind: establish
            amount: 2
            text: |-
              There is a hidden way in or out.
              One wall or floor will fall when you give the word.
              The locks and gates answer to you.
              There is a safe room, stocked for a week.
