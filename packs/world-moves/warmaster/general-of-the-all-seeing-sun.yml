name: General Of The All-Seeing Sun
type: move
icon: all-seeing-eye
tint: red
system:
  identifier: general-of-the-all-seeing-sun
  stat: cunning
  trigger: >-
    You foretell an enemy's plan. Say what it is. If the enemy is another player's Exalt, that player tells
    you.
  description: It works on anyone who is moving against you, in war or out of it, and the broad shape of what you foretell is always right. If you credit an able foe with a foolish plan, assume that there is more to it than you saw.
  records: Preparations
  outcomes:
    strong: { picks: [{ count: 2 }] }
    weak: { picks: [{ count: 1 }] }
  options:
    - label: Take +1 forward against them while they keep to the plan.
      effects: [{ kind: forward, condition: if they keep to the plan, arming: target }]
    - label: They take −1 ongoing to depart from the plan.
      effects: [{ kind: ongoing, who: target, amount: -1, condition: to depart from the plan, arming: asked }]
    - label: You have prepared something against their plan. Reveal what it is whenever you like.
      effects: [{ kind: record, condition: A counter to their plan }]
