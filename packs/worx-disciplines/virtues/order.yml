name: Order
type: discipline
icon: scales
tint: white
system:
  key: order
  group: virtue
  description: >-
    Order is the virtue of law, method and rank. Its ranks reward following a plan, and help you to command
    subordinates and punish criminals.
  ranks:
    - name: By the Book
      text: Follow a procedure to the letter, and one die is an expert die showing 6.
      when: Following a set procedure
      ours: true
      roll:
        effects:
          - { kind: expert, amount: 1, face: 6 }
    - name: On My Mark
      text: >-
        When events are following a plan that you announced beforehand, you are ready first. Your set counts
        as one wider when deciding who acts first.
      when: Acting on a plan stated beforehand
      ours: true
      roll:
        effects:
          - { kind: speed, amount: 1 }
    - name: Chain of Command
      text: >-
        Add a bonus die to give a clear order to someone who owes you obedience. If you succeed, they add
        two dice to their next roll.
      when: Ordering a subordinate
      ours: true
      roll:
        skills: [tactics, strategy, instruct]
        effects:
          - { kind: bonus, amount: 1 }
          - { kind: aid, amount: 2 }
    - name: The Charge Is Read
      text: >-
        Name the law, and the person who broke it. If your roll succeeds, guilt fouls their next roll with
        three curse dice.
      when: Accusing a lawbreaker
      ours: true
      roll:
        skills: [intimidate, lore, scrutinize]
        effects:
          - { kind: curse, amount: 3 }
    - name: Sentence Is Carried Out
      text: >-
        When you attack someone who has been lawfully condemned, you have a master die and deal two more
        killing. The blow is also a Morale Attack of 5, which puts up to five members of a mob to flight.
      when: Punishing the condemned
      ours: true
      roll:
        use: attack
        effects:
          - { kind: master, amount: 1 }
          - { kind: killing, amount: 2 }
          - { kind: morale, amount: 5 }
