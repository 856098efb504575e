name: The Wrist Forgets Its Task
type: charm
icon: drop-weapon
system:
  description: >-
    Your blade slides down theirs and asks a question that the fingers cannot answer. If this Melee attack
    hits, the target drops their weapon.
  cost: { motes: 4 }
  trait: melee
  minTrait: 3
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  prerequisites: [Turning the Reed]
  effects:
    - { kind: inflict, detail: disarmed, who: target, when: hit }
