name: Catching Strangeness
type: reincarnated-power
icon: tentacles-skull
tint: silver
system:
  description: >-
    Whoever lays a hand on you finds that it has too many fingers. Use this on the card of an attack against
    you, whether it hits or not. The attacker loses 3 dice on their next roll. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Lunar
  cost: { motes: 3 }
  activation: reflexive
  rolls: attack
  minimums: [{ ability: Wyld, rating: 1 }]
  effects:
    - { kind: fewerDice, amount: 3, when: struck }
