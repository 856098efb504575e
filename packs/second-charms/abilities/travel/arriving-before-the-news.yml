name: Arriving Before the News
type: charm
icon: caravel
system:
  description: >-
    The leagues fold up like a map. Once a scene, add your Essence in successes to a roll of Travel, Ride or
    Sail. If it succeeds, add your dots in that Ability as successes to the extended roll that you began
    most recently, such as a voyage.
  cost: { motes: 10, willpower: 1 }
  trait: travel
  minTrait: 5
  minEssence: 4
  type: supplemental
  keywords: [Combo-OK, Obvious]
  duration: Instant
  isOncePerScene: true
  prerequisites: [Asleep at the Reins, All the Weight Behind the Point, Hold On to Something]
  effects:
    - { kind: success, amount: 0, plus: essence }
    - { kind: progress, amount: 0, plus: trait, when: success }
