name: Get Up Again
type: charm
icon: muscle-up
system:
  description: >-
    They were already turning away. Once a scene, heal levels of lethal or bashing damage equal to your
    Essence, stand up, and stop being stunned.
  cost: { motes: 8, willpower: 1 }
  trait: resistance
  minTrait: 5
  minEssence: 4
  type: reflexive
  keywords: [Combo-OK, Obvious]
  duration: Instant
  isOncePerScene: true
  prerequisites: [The Anvil Does Not Weep, Pain Is a Letter for Later, Stomach of the Old Campaigner]
  effects:
    - { kind: heal, amount: 0, plus: essence, detail: lethal }
    - { kind: relieve, detail: prone }
    - { kind: relieve, detail: stunned }
