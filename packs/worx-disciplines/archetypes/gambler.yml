name: The Gambler
type: discipline
icon: rolling-dices
tint: green
system:
  key: gambler
  group: restricted
  family: archetype
  description: Luck is a person, and you have been flirting with her for years. She is generous, and she always collects.
  ranks:
    - name: Know the Odds
      text: You see chances as other people see colours. On a success, ask the GM which choice is the worst bet, who is bluffing, or what is really at stake.
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [intuition, tactics]
        effects:
          - kind: ask
            amount: 1
            text: |-
              Which choice before me is the worst bet?
              Who here is cheating or bluffing?
              What is really at stake?
    - name: Double or Nothing
      text: You make it harder on purpose, and invite the universe to take the other side. Once a scene, add 4 to a roll's difficulty for no motes. If it succeeds anyway, you win 4 motes.
      when: The roll matters, and failing would hurt
      ours: true
      motes: 0
      requires:
        - { kind: pool }
      roll:
        once: true
        effects:
          - { kind: difficulty, amount: 4 }
          - { kind: motes, amount: 4, on: self }
    - name: Luck on Credit
      text: She will advance you anything. Your next roll has a master die, and your defences carry a curse die until the next round ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: none
        effects:
          - { kind: condition, option: master, amount: 1, lasts: roll, text: Borrowed luck, on: self }
          - {
              kind: condition,
              option: cursed,
              amount: 1,
              rolls: defence,
              text: Luck's interest,
              on: self,
              lasts: round,
            }
    - name: Your Luck Is My Luck
      text: You brush against someone and come away with their good day. On a success, one target's next roll has three curse dice, and you have a master die in every roll until the next round ends.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        skills: [jest, haggle, intuition]
        effects:
          - { kind: curse, amount: 3, on: first }
          - { kind: condition, option: master, amount: 1, lasts: round, text: Stolen luck, on: self }
    - name: Ace in the Sleeve
      text: "Nobody could have planned for this, and you did not. Once a scene, choose an outrageous stroke of luck: you own the very thing, an enemy is in your debt, or their gear fails. Mark a tic of the Great Curse."
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        use: none
        once: true
        effects:
          - kind: establish
            amount: 1
            text: |-
              You won the very thing that is needed, in a game last month.
              One of the opposition owes you more than they can pay.
              Something that your enemy relies on picks this moment to break.
          - { kind: tic, amount: 1, on: self }
