name: Give Way, Then Return
type: reincarnated-power
icon: wave-crest
tint: black
system:
  description: >-
    You flow back from the attack, and come in again carrying its force. Use this on the card of an attack
    against you, whether it hits or not. The attacker loses 2 Impulse, and you gain 2. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Terrestrial
  cost: { motes: 3 }
  activation: reflexive
  rolls: attack
  minimums: [{ ability: Water, rating: 1 }]
  effects:
    - { kind: loseImpulse, amount: 2, when: struck }
    - { kind: impulse, amount: 2, when: struck, on: self }
