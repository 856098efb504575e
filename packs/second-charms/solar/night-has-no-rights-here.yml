name: Night Has No Rights Here
type: charm
icon: sun-radiations
system:
  description: >-
    You declare it to be day. Foes nearby roll Stamina + Resistance at difficulty 3. Those who fail lose one
    health level to aggravated damage, and a die from Physical rolls for the scene.
  cost: { motes: 8, willpower: 1 }
  trait: occult
  kinds: [solar]
  minTrait: 4
  minEssence: 3
  type: simple
  keywords: [Combo-OK, Holy, Obvious]
  duration: Instant
  speed: 5
  dvPenalty: 1
  prerequisites: [Splinters of the Sun, What Is Crooked Casts a Shadow]
  effects:
    - { kind: trial, amount: 3, detail: physical, who: foes }
    - { kind: harm, amount: 1, detail: aggravated, who: target, when: failure }
    - { kind: hinder, amount: 1, detail: physical, who: target, when: failure }
