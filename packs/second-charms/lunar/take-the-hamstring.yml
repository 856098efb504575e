name: Take the Hamstring
type: charm
icon: claw
tint: silver
system:
  description: >-
    You need not be faster than the deer for long. If this attack hits, the target's Dodge DV is 2 lower for
    the scene.
  cost: { motes: 4 }
  trait: dexterity
  kinds: [lunar]
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [Claws of the Waning Light, Teeth Under the Smile]
  effects:
    - { kind: dodge, amount: -2, who: target, when: hit }
