name: Claws of the Waning Light
type: charm
icon: claw-slashes
tint: silver
system:
  description: >-
    A silver edge runs ahead of your blow. Add 3 to the raw damage of an attack. If it gets past soak, it
    rolls at least three dice of damage.
  cost: { motes: 2 }
  trait: dexterity
  kinds: [lunar]
  minTrait: 3
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  effects:
    - { kind: damage, amount: 3 }
    - { kind: minimum, amount: 3 }
