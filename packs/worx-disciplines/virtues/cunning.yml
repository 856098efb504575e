name: Cunning
type: discipline
icon: fox-head
tint: brass
system:
  key: cunning
  group: virtue
  description: >-
    Cunning is the virtue of winning by wit. Why break down a door that someone could be talked into
    opening? Its ranks help you to deceive and to avoid fights.
  ranks:
    - name: A Grain of Truth
      text: >-
        The best lies are built around something true. When yours is, you may stretch its set, making it one
        higher and one narrower.
      when: The lie has some truth in it
      ours: true
      roll:
        skills: [lie, haggle]
        effects:
          - { kind: stretch, amount: 1 }
    - name: Nothing Wasted
      text: >-
        When you use your wits to get around a fight, you may turn your two highest waste dice into a pair,
        at the lower of their faces.
      when: Avoiding a fight by wit
      ours: true
      roll:
        skills: [stealth, lie, jest, haggle]
        effects:
          - { kind: salvage, amount: 1 }
    - name: Look Over There
      text: >-
        You draw someone's eye the wrong way. If your trick succeeds, they take a penalty of two on their
        next roll.
      when: Distracting or misleading someone
      ours: true
      roll:
        skills: [lie, jest, stealth, fascinate]
        effects:
          - { kind: hinder, amount: 2 }
    - name: Gone a Moment Ago
      text: >-
        An attacker whom you have misled strikes at where you were. Add two bonus dice to your defence. Its
        set also counts as two wider when deciding who acts first.
      when: You have misled the attacker
      ours: true
      roll:
        use: defence
        effects:
          - { kind: bonus, amount: 2 }
          - { kind: speed, amount: 2 }
    - name: Just as Planned
      text: Explain the arrangement that you made earlier for exactly this. Two of your dice are master dice.
      when: You reveal a preparation
      ours: true
      roll:
        effects:
          - { kind: master, amount: 2 }
