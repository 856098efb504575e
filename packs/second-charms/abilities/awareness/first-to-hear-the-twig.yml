name: First to Hear the Twig
type: charm
icon: sound-waves
system:
  description: >-
    You were already looking at the place. Once a scene, add two successes to an Awareness roll, such as
    Join Battle. If it succeeds in a battle, you have two extra dice for your next attack, as if you had
    aimed.
  cost: { motes: 2 }
  trait: awareness
  minTrait: 2
  minEssence: 2
  type: supplemental
  keywords: [Combo-OK]
  duration: Instant
  isOncePerScene: true
  prerequisites: [The Hair on the Neck]
  effects:
    - { kind: success, amount: 2 }
    - { kind: aim, amount: 2, when: success }
