name: The Sword That Was Always There
type: charm
icon: ancient-sword
system:
  description: >-
    You close your hand on nothing and draw it. For the scene you hold a blade of Essence with accuracy +2,
    defence +2, and lethal damage of your Essence plus four.
  cost: { motes: 6 }
  trait: melee
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Sunrise Through the Visor, The Wrist Forgets Its Task]
  effects:
    - { kind: weapon, amount: 4, plus: essence, detail: blade }
