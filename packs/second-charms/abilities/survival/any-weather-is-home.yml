name: Any Weather Is Home
type: charm
icon: camping-tent
system:
  description: >-
    Sleet and sandstorm greet you as a relative. For as long as you keep the motes committed, cold, heat and
    drowning cannot harm you.
  cost: { motes: 4 }
  trait: survival
  minTrait: 1
  minEssence: 1
  type: reflexive
  keywords: [Combo-OK]
  duration: Indefinite
  effects:
    - { kind: immunity, detail: environment }
