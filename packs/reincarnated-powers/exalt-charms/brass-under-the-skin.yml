name: Brass Under the Skin
type: reincarnated-power
icon: metal-golem-head
tint: brass
system:
  description: >-
    When you are cut, the wound shows the brass streets of the demon city instead of flesh. You have +1 Soak
    and 3 more Health. _Our addition._
  source: exaltCharm
  tier: greater
  activation: permanent
  minimums: [{ ability: Endurance, rating: 3 }]
  effects: [{ kind: soak, amount: 1 }, { kind: health, amount: 3 }]
  lineage: Infernal
