name: The Clean Blood
type: discipline
icon: health-increase
tint: green
system:
  key: cleanBlood
  group: restricted
  family: general
  description: The path against poison and disease. Food-tasters and plague doctors would give anything for its first rank.
  ranks:
    - name: The Taster's Tongue
      text: "A crumb or a breath tells you everything. On a success, ask the GM two questions about any poison or sickness here: whether there is one, what it does, where it came from, or what cures it."
      ours: true
      requires:
        - { kind: pool }
      roll:
        skills: [vigor, awareness, medicine]
        effects:
          - kind: ask
            amount: 2
            text: |-
              Is anything here poisoned or diseased?
              What will it do, and how soon?
              Where did it come from?
              What would cure it?
    - name: Sweat It Out
      text: You run a fever for three heartbeats, and something grey beads on your skin. With no roll, lift the oldest harmful condition on you.
      ours: true
      requires:
        - { kind: pool }
      roll:
        use: none
        effects:
          - { kind: cleanse, amount: 1, on: self }
    - name: Iron Liver
      text: Venom finds nothing in you to hold on to. No condition can deal you shock round by round, and your Vigor rolls ignore all harmful conditions.
      ours: true
      duration: permanent
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      grants:
        - { kind: immune, options: [bleed] }
      roll:
        skills: [vigor]
        effects:
          - { kind: ignore, option: hindrances }
    - name: Draw the Venom
      text: You put your mouth to the wound and take the sickness where it can be beaten. With no roll, lift up to three harmful conditions from one target, and take 1 shock yourself.
      ours: true
      motes: 3
      requires:
        - { kind: pool }
        - { kind: essence, amount: 2 }
      roll:
        use: none
        effects:
          - { kind: cleanse, amount: 3, on: first }
          - { kind: harm, amount: 1, on: self }
    - name: Where I Walk, the Plague Ends
      text: Health spreads from you as sickness does from others. If you succeed, every target sheds up to five harmful conditions and heals as if they had rested for three days.
      ours: true
      requires:
        - { kind: pool }
        - { kind: essence, amount: 3 }
      roll:
        skills: [medicine, vigor]
        effects:
          - { kind: cleanse, amount: 5 }
          - { kind: recover, amount: 3 }
