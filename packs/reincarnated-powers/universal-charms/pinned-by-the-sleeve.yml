name: Pinned by the Sleeve
type: reincarnated-power
icon: arrow-scope
tint: white
system:
  description: >-
    You could have put it through the arm, and you would like them to think about that. If this Maneuver
    reaches the target's DV, then for a round they are held in place, with −1 Evasion and Soak. _Our
    addition._
  source: universalCharm
  tier: lesser
  cost: { motes: 2 }
  activation: supplemental
  rolls: maneuver
  abilities: [Ranged Combat]
  minimums: [{ ability: Ranged Combat, rating: 1 }]
  effects:
    - { kind: hold, when: success }
    - { kind: exposed, amount: 1, when: success }
