name: Shutters Closed at Noon
type: charm
icon: locked-heart
system:
  description: >-
    You keep your heart in a back room. For as long as you keep the motes committed, no Charm can reveal
    your Principles, defences, health or motes.
  cost: { motes: 3 }
  trait: integrity
  minTrait: 2
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Indefinite
  effects:
    - { kind: veil }
