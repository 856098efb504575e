name: The Workshop Never Sleeps
type: charm
icon: gears
system:
  description: >-
    Your tools go on without you, and are rather proud of it. Each day on the calendar counts as three for
    every item that you are crafting.
  trait: craft
  minTrait: 5
  minEssence: 4
  type: permanent
  duration: Permanent
  prerequisites: [Measure Once, The Maul of the First Smith]
  effects:
    - { kind: crafting, amount: 2 }
