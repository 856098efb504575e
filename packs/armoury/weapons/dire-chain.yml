name: Dire Chain
type: weapon
icon: crossed-chains
tint: silver
system:
  description: |-
    A weighted chain for martial artists. When an attack with it needs only to touch, the chain's damage still counts towards getting past the target's Hardness.

    *The damage comes from the Exalted Past campaign. The other figures are this project's own.*
  resources: 3
  weapon:
    harm: bashing
    tags: { martial: true, reach: true }
    line: { speed: 5, accuracy: 0, damage: 8, defence: 1, rate: 2, hands: 2 }
