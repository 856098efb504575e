name: Jaws That Lock
type: reincarnated-power
icon: fangs
tint: silver
system:
  description: >-
    A beast does not let go merely because it is being hit. Use this in an animal shape. If the attack
    reaches its target's DV, they lose 1 Impulse and are held in place for a round. _Our addition._
  source: exaltCharm
  tier: lesser
  lineage: Lunar
  cost: { motes: 2 }
  activation: supplemental
  rolls: attack
  needsShape: true
  minimums: [{ ability: Shapeshifting, rating: 1 }]
  effects:
    - { kind: hold, when: success }
    - { kind: loseImpulse, amount: 1, when: success }
