name: Every Tongue Is a Dialect of Mine
type: charm
icon: conversation
system:
  description: >-
    Strange speech is only your own, said carelessly. For the scene, your rolls of Lore or Linguistics have
    their difficulty lowered by 1, and ignore three dice of penalties, such as those for a foreign tongue.
  cost: { motes: 4 }
  trait: linguistics
  minTrait: 3
  minEssence: 2
  type: reflexive
  keywords: [Combo-OK]
  duration: One scene
  prerequisites: [Second Draft at First Stroke]
  effects:
    - { kind: ease, amount: 1 }
    - { kind: ignorePenalties, amount: 3 }
