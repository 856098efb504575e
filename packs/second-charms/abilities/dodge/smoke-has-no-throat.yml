name: Smoke Has No Throat
type: charm
icon: fog
system:
  description: >-
    You are mostly a place where someone might be. You slip out of any clinch. For the scene, add 2 to your
    Dodge DV, and no clinch can hold you. Regain a mote whenever an attack misses you.
  cost: { motes: 10, willpower: 1 }
  trait: dodge
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: One scene
  speed: 3
  dvPenalty: 1
  prerequisites: [Elsewhere When It Falls, One Foe at a Time, Their Miss Is My Beginning]
  effects:
    - { kind: dodge, amount: 2 }
    - { kind: immunity, detail: clinched }
    - { kind: motes, amount: 1, when: defence }
    - { kind: relieve, detail: clinched }
