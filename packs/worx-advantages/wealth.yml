name: Wealth
type: discipline
icon: coins-pile
tint: brass
system:
  key: wealth
  group: advantage
  description: >-
    You have an income, from land, trade or family. You need not count coins for anything within your rank.
  ranks:
    - name: Comfortable
      text: >-
        You own a house and keep a servant. Meals, lodging, a horse and ordinary weapons are all within your
        means.
      ours: true
      duration: permanent
      xp: 10
    - name: Rich
      text: >-
        You can fit out a caravan or hire twenty guards for a season. Add a bonus die to Haggle when you can
        outspend the other side.
      when: You can outspend them
      ours: true
      duration: permanent
      xp: 20
      roll:
        skills: [haggle]
        effects:
          - { kind: bonus, amount: 1 }
    - name: Fabulous
      text: >-
        You lend money to princes. Once a story, you can pay for something as large as a ship, a mansion or
        a small army's campaign.
      ours: true
      duration: permanent
      xp: 30
