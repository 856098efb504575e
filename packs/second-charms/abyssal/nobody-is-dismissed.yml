name: Nobody Is Dismissed
type: charm
icon: raise-zombie
tint: blood
system:
  description: >-
    You have not given them leave to suffer. For the scene, you and your allies nearby ignore four points of
    wound penalty, and no new poison can harm you.
  cost: { motes: 8, willpower: 1 }
  trait: command
  kinds: [abyssal]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 4
  dvPenalty: 1
  serves: any
  prerequisites: [The Dead Do Not Flinch, A Draught from the Tomb]
  effects:
    - { kind: ignoreWounds, amount: 4, who: allies }
    - { kind: immunity, detail: poison, who: allies }
