name: The Mountain Hears the Wind Out
type: charm
icon: mountaintop
system:
  description: >-
    You have been argued with by experts. Add 1 to your MDVs, and pay one Willpower less to resist any
    influence, though never less than one.
  trait: integrity
  minTrait: 5
  minEssence: 4
  type: permanent
  duration: Permanent
  prerequisites: [No King Within, Shutters Closed at Noon, Set Down the Stone]
  effects:
    - { kind: steadfast, amount: 1 }
    - { kind: mdv, amount: 1 }
