name: And So It Was You
type: charm
icon: pointing
system:
  description: >-
    You lay it all out, from the first mistake to the last. Once a scene, your targets roll Charisma +
    Integrity at difficulty 5. Those who fail lose 3 from their MDVs and three dice from Social rolls for
    the scene. Choose up to one target for each dot of your Essence.
  cost: { motes: 10, willpower: 1 }
  trait: investigation
  minTrait: 5
  minEssence: 5
  type: simple
  keywords: [Combo-OK, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  isOncePerScene: true
  prerequisites: [Just One More Question, The Room Plays It Again, Red String Between the Pins]
  mostTargets: essence
  effects:
    - { kind: trial, amount: 5, detail: social, who: target }
    - { kind: mdv, amount: -3, who: target, when: failure }
    - { kind: hinder, amount: 3, detail: social, who: target, when: failure }
