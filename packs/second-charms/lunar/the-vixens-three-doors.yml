name: The Vixen's Three Doors
type: charm
icon: fox-head
tint: silver
system:
  description: >-
    Whichever way they answer, you have already gone out by it. Lower the target's MDV by 1 against this
    social attack. The penalty that making it puts on your own MDV is 1 smaller.
  cost: { motes: 3 }
  trait: manipulation
  kinds: [lunar]
  minTrait: 2
  minEssence: 1
  type: supplemental
  keywords: [Combo-OK, Social]
  duration: Instant
  serves: any
  effects:
    - { kind: targetMdv, amount: -1 }
    - { kind: poise, amount: 1 }
