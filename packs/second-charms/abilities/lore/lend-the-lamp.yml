name: Lend the Lamp
type: charm
icon: lantern-flame
system:
  description: >-
    You pour from your cup into theirs, and spill only a little. Your target regains two motes for every
    three that you spend.
  cost: { motes: 3, per: measure }
  trait: lore
  minTrait: 2
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: Instant
  mostTargets: one
  effects:
    - { kind: motes, amount: 2, who: target }
