name: Appointment Elsewhere
type: reincarnated-power
icon: star-swirl
tint: violet
system:
  description: >-
    You have read the hour of your death, and this attack is early. Add 2 to your Evasion against it, and
    turn out to be one range band away. _Our addition._
  source: exaltCharm
  tier: lesser
  cost: { motes: 3 }
  activation: reflexive
  minimums: [{ ability: Awareness, rating: 1 }]
  lineage: Sidereal
  rolls: attack
  effects:
    - { kind: evasion, amount: 2 }
    - { kind: move, amount: 1, on: self, when: struck }
