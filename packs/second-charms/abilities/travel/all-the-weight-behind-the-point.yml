name: All the Weight Behind the Point
type: charm
icon: mounted-knight
system:
  description: >-
    You lend the blow the speed of every mile that you have come. Add 2 to this attack's raw damage. If it
    hits, the target falls prone.
  cost: { motes: 4 }
  trait: travel
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  serves: any
  prerequisites: ["Born in the Saddle, Weaned on Deck"]
  effects:
    - { kind: damage, amount: 2 }
    - { kind: inflict, detail: prone, who: target, when: hit }
